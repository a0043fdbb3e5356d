// Sliders for the house rules, tried on the camera or on a saved turn before they are saved.

import { post, postBytes } from "../api.js";
import { TROUBLE, camera, needCamera, playSample } from "../camera.js";
import { draft, revise, useLatest } from "../draft.js";
import { useJobs } from "../jobs.js";
import { Button, Confirm, Dialog, FileButton, Icon, Select } from "../parts/controls.js";
import { Fit } from "../parts/fit.js";
import { Frame } from "../parts/frame.js";
import { Lanes } from "../parts/lanes.js";
import { Monitor } from "../parts/monitor.js";
import { Picker } from "../parts/picker.js";
import { Monkey } from "../parts/pictures.js";
import { Resume } from "../parts/resume.js";
import { Grace, Thresholds } from "../parts/thresholds.js";
import { Transport } from "../parts/transport.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { turnPath, usePlayback } from "../playback.js";
import { html, useEffect, useState } from "../preact.js";
import { catalogue, complain, notice, refreshCatalogue, useAnswer } from "../shared.js";
import { capital, count, seconds, when } from "../words.js";
import { usePractice } from "./practice.js";

const LIVE_MS = 300;
const LIVE_SECONDS = 15;

export function Tuning({ next = "", card: first }) {
  const [rules, setRules] = useAnswer("rules");
  const [card, setCard] = useState(Object.hasOwn(catalogue.cards, first) ? first : "stand-on-right-leg");
  const [turn, setTurn] = useState(next);
  const [condition, setCondition] = useState(null);
  const [preset, setPreset] = useState("normal");
  const [asking, setAsking] = useState(null);
  const [fit, setFit] = useState(null);
  const [progress, run] = useJobs();
  const [shelf] = useAnswer(`turns?${new URLSearchParams({ card })}`);
  const drafted = draft.use();
  const changed = Object.keys(drafted).length > 0;
  const links = html`<${Resume} /><a class="button quiet" href="#/replays"><${Icon} name="play" />Replays</a>`;
  if (!rules) return html`<${Frame} title="Tuning" links=${links} />`;

  const close = () => setAsking(null);
  async function saved(news) {
    await refreshCatalogue();
    notice.set(null);
    setRules(news);
    draft.set({});
  }
  function pick(other) {
    setCard(other);
    setTurn("");
    close();
  }
  function watch(change) {
    setCard(change.card);
    setTurn(change.turn);
  }
  const turns = (shelf?.turns ?? []).map(({ name, player, subject, began }) => [name, `${player || subject || name} · ${when(began)}`]);
  if (turn && !turns.some(([name]) => name === turn)) turns.push([turn, turn]);
  const shown = { card, onCard: setCard, condition, onCondition: setCondition, drafted, rules };
  return html`<${Frame} title="Tuning" look="tuning" links=${links}>
    <section class="trial">
      ${turn
        ? html`<${OnTurn} key=${turn} name=${turn} onPreset=${setPreset} ...${shown} />`
        : html`<${OnCamera} key=${card} preset=${preset} ...${shown} />`}
    </section>
    <aside class="panel">
      <div class="row">
        <${Button} look="pick grow" aria-label="Card: ${catalogue.cards[card].name}" onClick=${() => setAsking("card")}>
          <${Monkey} cards=${[card]} /><h2>${catalogue.cards[card].name}</h2>
        <//>
        <div class="stack">
          <${Select} label="Try it on" value=${turn} onChange=${setTurn} options=${[["", "The camera"], ...turns]} />
          <${Select} label="Strictness" value=${preset} onChange=${setPreset} options=${catalogue.presets.map((name) => [name, capital(name)])} />
        </div>
      </div>
      ${rules.problem && html`<p class="warning" role="alert">${rules.problem}</p>`}
      <${Thresholds} rules=${rules} card=${card} onCondition=${setCondition} />
      <${Grace} rules=${rules} preset=${preset} />
      ${changed
        ? html`<${Changes} drafted=${drafted} onWatch=${watch} />`
        : html`<p class="hint">Move a slider to see which past calls would change. Left and right move together.</p>`}
    </aside>
    <footer>
      <${Button} onClick=${async () => setFit((await run("Fitting the thresholds", () => post("rules/fit", {})))?.result)}>
        <${Icon} name="wand" />Tune from my labels (${shelf?.labelled ?? 0})
      <//>
      <a class="button quiet" href="/api/rules.toml" download title=${rules.file}><${Icon} name="down" />Share</a>
      <${FileButton} look="quiet" accept=".toml,.txt" onFile=${(file) => postBytes("rules/read", file.slice(0, 1_000_001)).then(revise, complain)}>
        Load a file
      <//>
      <${Button} look="quiet" onClick=${() => setAsking("reset")}>Reset<//>
      <span class="grow"></span>
      <${Button} look="quiet" disabled=${!changed} onClick=${() => draft.set({})}>Forget the changes<//>
      <${Button} look="primary" disabled=${!changed} onClick=${() => post("rules", { draft: drafted }).then(saved, complain)}>Save<//>
    </footer>
    ${progress}
    ${fit && html`<${Fit} fit=${fit} rules=${rules} onClose=${() => setFit(null)} onTry=${() => (revise(fit.tables), setFit(null))} />`}
    ${asking === "card" &&
    html`<${Dialog} title="Which card?" look="wide" onClose=${close}>
      <${Picker} positions=${catalogue.cards} chosen=${[card]} onPick=${pick} />
    <//>`}
    ${asking === "reset" &&
    html`<${Confirm} title="Go back to the built-in thresholds?" action="Reset" onClose=${close}
      onConfirm=${() => post("rules/reset", {}).then(saved, complain)}>
      Your thresholds and grace times are taken out of ${rules.file}. Your own cards, labels and profiles stay.
    <//>`}
  <//>`;
}

function OnCamera({ card, preset, drafted, rules, condition, onCondition }) {
  const { status } = camera.use();
  const feed = usePractice([card], preset, drafted);
  const lanes = useLatest("rules/lanes", { draft: drafted, cards: [card], preset, saved: rules.cards[card] }, LIVE_MS);
  useEffect(needCamera, []);
  useEffect(() => void (TROUBLE[status] && playSample()), [status]);
  // The camera has no turn to lose a card in, so only the lane matters.
  const rolling = lanes && { ...lanes, start: lanes.end - LIVE_SECONDS, cards: { [card]: { ...lanes.cards[card], at: null } } };
  return html`
    <${Viewfinder} feed=${feed} cards=${[card]} caption=${feed.call?.advice}>
      ${status === "sample" && html`<p class="trouble" role="status">There is no camera, so this is a sample clip.</p>`}
    <//>
    ${rolling && html`<${Lanes} lanes=${rolling} card=${card} condition=${condition} onCondition=${onCondition} time=${lanes.end} />`}
  `;
}

function OnTurn({ name, onPreset, ...rest }) {
  const [turn] = useAnswer(turnPath(name));
  useEffect(() => void (catalogue.presets.includes(turn?.preset) && onPreset(turn.preset)), [turn]);
  return turn ? html`<${Rejudged} turn=${turn} ...${rest} />` : html`<p class="viewfinder"></p>`;
}

function Rejudged({ turn, drafted, rules, card, ...shown }) {
  const [speed, setSpeed] = useState(1);
  const playback = usePlayback(turn, { speed });
  const lanes = useLatest("rules/lanes", { draft: drafted, turn: turn.about.name, saved: rules.cards[card] }) ?? turn.lanes;
  useEffect(() => {
    const [first] = Object.keys(turn.lanes.cards).filter((own) => rules.cards[own]);
    if (first && !turn.lanes.cards[card]) shown.onCard(first);
    playback.seek(turn.lanes.cards[card]?.at ?? 0);
  }, []);
  return html`
    <${Monitor} turn=${turn} calls=${Object.values(lanes.cards)} playback=${playback} />
    <${Transport} playback=${playback} lanes=${lanes} card=${card} onCard=${shown.onCard} speed=${speed} onSpeed=${setSpeed} />
    <${Lanes} lanes=${lanes} card=${card} time=${playback.time} onSeek=${playback.seek} labels=${turn.review.labels} ...${shown} />
  `;
}

function Changes({ drafted, onWatch }) {
  const answer = useLatest("rules/changes", { draft: drafted });
  if (!answer) return html`<p class="hint">Judging past turns again…</p>`;
  const { changes, checked } = answer;
  return html`<section class="changes">
    <h3 role="status">${changes.length ? count(changes.length, "call") : "No call"} would change, in the last ${count(checked, "turn")}</h3>
    <ul>
      ${changes.map((change) => {
        const { player, began, card, before, after, at, ruling } = change;
        const agrees = ruling && (ruling === after ? ", as you ruled" : ", against your ruling");
        return html`<li><${Button} look="quiet" onClick=${() => onWatch(change)}>
          <span class="name">${[player, catalogue.cards[card]?.name, when(began)].filter(Boolean).join(" · ")}</span>
          <strong class=${after}><s>${before}</s> ${after}${at === null ? "" : ` at ${seconds(at)}`}${agrees}</strong>
        <//></li>`;
      })}
    </ul>
  </section>`;
}
