// Teach a card: name it, hold it, move about without it, and try it.

import { post } from "../api.js";
import { camera, needCamera } from "../camera.js";
import { useFeed } from "../feed.js";
import { Button, Choice, Confirm, Icon, Switch } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { Monkey } from "../parts/pictures.js";
import { Resume } from "../parts/resume.js";
import { Tiles, useDropCalls } from "../parts/tiles.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { html, useEffect, useState } from "../preact.js";
import { catalogue, complain, notice, refreshCatalogue, useAnswer } from "../shared.js";
import { hush, jingle, say } from "../sound.js";
import { partName } from "../words.js";
import { PracticeTile, usePractice } from "./practice.js";

// The teacher is three steps from the laptop, so the steps follow one another by themselves.
const STEPS = [
  { name: "ready", seconds: 6, words: "Step back, face the camera, and get into the position" },
  { name: "held", seconds: 4, words: "Hold it still, and mime with the rest of you", take: "/held" },
  { name: "letting-go", seconds: 2, words: "Now let go" },
  { name: "free", seconds: 8, words: "Move about. Do anything but that position", take: "/free" },
];

export function Teach() {
  const [subject, setSubject] = useState({ name: "", part: "right-hand" });
  const [stage, setStage] = useState("naming");
  const [taught, setTaught] = useState(null);
  const [choices, setChoices] = useState({ both_sides: false, in_deck: false });
  const [saving, setSaving] = useState(false);
  useEffect(needCamera, []);

  function begin() {
    notice.set(null);
    post("lesson", { ...subject, again: Boolean(taught) }).then(() => setStage("filming"), complain);
  }
  async function finish(wanted) {
    setChoices(wanted);
    setSaving(true);
    try {
      const card = await post("lesson/finish", wanted);
      await refreshCatalogue();
      setTaught(card);
      setStage("trying");
    } catch (error) {
      complain(error);
      setChoices(choices);
      stop();
    }
    setSaving(false);
  }
  const stop = () => setStage(taught ? "trying" : "naming");
  function another() {
    setSubject({ ...subject, name: "" });
    setTaught(null);
    setStage("naming");
  }
  return html`<${Frame} title="Teach a card" look="live teach" links=${html`<${Resume} />`}>
    ${stage === "naming" && html`<${Naming} subject=${subject} onChange=${setSubject} onBegin=${begin} />`}
    ${stage === "filming" &&
    html`<${Filming} subject=${subject} onStop=${stop} onDone=${() => finish(choices)} />`}
    ${stage === "trying" &&
    html`<${Trying} key=${taught.cards.join()} taught=${taught} choices=${choices} onChoose=${saving ? null : finish}>
      <${Button} look="quiet" disabled=${saving} onClick=${begin}>Teach it again<//>
      <a class="button quiet" href="#/tune//${encodeURIComponent(taught.cards[0])}"><${Icon} name="sliders" />Tune it</a>
      <${Button} look="primary" disabled=${saving} onClick=${another}>Done<//>
    <//>`}
  <//>`;
}

function Naming({ subject, onChange, onBegin }) {
  const { status } = camera.use();
  const feed = usePractice([]);
  const ready = subject.name.trim() && status === "on";
  return html`
    <${Viewfinder} feed=${feed} caption=${feed.call?.advice} />
    <aside>
      <form class="stack" onSubmit=${(event) => (event.preventDefault(), ready && onBegin())}>
        <input type="text" aria-label="The card's name" placeholder="The card's name" maxlength="40" autocomplete="off"
          value=${subject.name} onInput=${(event) => onChange({ ...subject, name: event.target.value })} />
        <${Choice} legend="Body part" value=${subject.part} onChange=${(part) => onChange({ ...subject, part })}
          options=${catalogue.parts.map((part) => [part, partName(part)])} />
      </form>
      <${OwnCards} />
    </aside>
    <footer>
      <p class="lead grow">Hold the position, then move about without it. For a lifted foot, choose that leg.</p>
      <${Button} look="primary" disabled=${!ready} onClick=${onBegin}>Start<//>
    </footer>
  `;
}

function OwnCards() {
  const [rules, setRules] = useAnswer("rules");
  const [doomed, setDoomed] = useState(null);
  const own = Object.entries(rules?.own_cards ?? {}).filter(([, [card]]) => catalogue.cards[card]);
  const change = (path, body) => post(path, body).then((news) => refreshCatalogue().then(() => setRules(news)), complain);
  if (rules?.problem) return html`<p class="warning" role="alert">${rules.problem}</p>`;
  return (
    own.length > 0 &&
    html`
      <h2>Your cards</h2>
      <ul class="own-cards">
        ${own.map(
          ([key, [card, twin]]) => html`<li key=${key} data-card=${card}>
            <${Monkey} cards=${[card]} />
            <strong class="name">${catalogue.cards[card].name}${twin && " ↔"}</strong>
            <${Switch} checked=${catalogue.cards[card].in_deck} onChange=${(dealt) => change("rules", { draft: { cards: { [key]: { in_deck: dealt } } } })}>
              In the deck
            <//>
            <${Button} look="quiet round" aria-label="Remove ${catalogue.cards[card].name}" onClick=${() => setDoomed(key)}><${Icon} name="bin" /><//>
          </li>`,
        )}
      </ul>
      ${doomed &&
      html`<${Confirm} title="Remove this card?" action="Remove" onClose=${() => setDoomed(null)}
        onConfirm=${() => change("rules/remove-card", { key: doomed })}>It is taken out of ${rules.file}.<//>`}
    `
  );
}

function Filming({ subject, onDone, onStop }) {
  const [[index, left], setClock] = useState([0, STEPS[0].seconds]);
  const step = STEPS[index];
  const feed = useFeed(`lesson/frames${step?.take ?? ""}`, Boolean(step));
  // The clock waits for the referee, so that a slow start costs none of a take.
  const running = Boolean(feed.call);
  useEffect(() => {
    if (!running) return;
    const tick = setTimeout(() => setClock(left > 1 ? [index, left - 1] : [index + 1, STEPS[index + 1]?.seconds]), 1000);
    return () => clearTimeout(tick);
  }, [index, left, running]);
  useEffect(() => {
    hush();
    jingle(step?.take ? "go" : "tick");
    if (step) say(step.words);
    else onDone();
  }, [index]);
  const joints = feed.call && { ...feed.call, cards: [{ limb: subject.part, state: step?.name === "held" ? "held" : "waiting" }] };
  return html`
    <${Viewfinder} feed=${{ ...feed, call: joints }} caption=${feed.call?.advice}>
      ${step && html`<p class="countdown" key="${index}/${left}">${left}</p>`}
    <//>
    <aside data-step=${step?.name}>
      <h1>${subject.name}</h1>
      <ol class="steps">
        ${STEPS.map(({ words }, n) => html`<li aria-current=${n === index ? "step" : undefined}>${n < index && html`<${Icon} name="tick" />`}${words}</li>`)}
      </ol>
    </aside>
    <footer>
      <h1 class="advice grow" role="status">${step?.words ?? "Thinking…"}</h1>
      <${Button} look="quiet" onClick=${onStop}>Stop<//>
    </footer>
  `;
}

function Trying({ taught: { cards, summary }, choices, onChoose, children }) {
  const feed = usePractice(cards);
  const drop = useDropCalls(feed.call?.cards);
  const choice = (key, label) => html`<${Switch} checked=${choices[key]} disabled=${!onChoose}
    onChange=${(on) => onChoose({ ...choices, [key]: on })}>${label}<//>`;
  return html`
    <${Viewfinder} feed=${feed} cards=${cards.slice(0, 1)} caption=${feed.call?.advice ?? drop} />
    <aside>
      <h1>Learnt! Now try it</h1>
      <${Tiles}>
        ${cards.map((card) => html`<${PracticeTile} key=${card} card=${card} feed=${feed} />`)}
      <//>
      <ul class="summary">${summary.map((line) => html`<li>${line}</li>`)}</ul>
    </aside>
    <footer>
      ${choice("both_sides", "Its mirror image too")} ${choice("in_deck", "Put it in the deck")}
      <span class="grow"></span>
      ${children}
    </footer>
  `;
}
