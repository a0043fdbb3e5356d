// The referee's calls, with their evidence. Nothing is discarded until the host agrees.

import { html, useState } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { Icon } from "../../../controls/icon.js";
import { Monkey } from "../../../drawing/monkey.js";
import { Lane, axis } from "../../../replay/lane.js";
import { SlowMotion } from "../../../replay/slow-motion.js";
import { capital, count, seconds } from "../../../text/format.js";
import { seeText } from "../words.js";

/** The call on one card, if the turn ended at `end`. `discard` is null where the host must say. */
function callOn(said, end) {
  if (!said) return { discard: false, word: "People judge", why: "Did it stay held?" };
  const { verdict, at, reason, forgiven } = said;
  if (verdict === "dropped" && at < end) {
    return { discard: true, word: `Dropped at ${seconds(at)}`, why: capital(reason) };
  }
  if (verdict === "dropped") return { discard: false, word: "Held", why: "It broke after the end." };
  if (verdict === "unsure") return { discard: null, word: "You decide", why: capital(reason) };
  if (forgiven) {
    return { discard: false, word: "Forgiven", why: `It broke at ${seconds(forgiven.at)}, just before a stop.` };
  }
  return { discard: false, word: "Held", why: "From start to finish." };
}

export function Verdict({ table, view }) {
  const { name, cards: all } = view.players[view.gorilla];
  const cards = all.filter((card) => !view.resting.includes(card));
  const { seconds: length, cards: said, recording } = view.report;
  const [end, setEnd] = useState(length);
  const [rulings, setRulings] = useState({});
  const [watching, setWatching] = useState(null);
  const styleOf = axis(0, length);
  const calls = Object.fromEntries(cards.map((card) => [card, callOn(said[card], end)]));
  const outcome = (card) => rulings[card] ?? calls[card].discard;
  const dropped = cards.filter(outcome);
  const undecided = cards.filter((card) => outcome(card) === null).length;
  const clashed = view.options?.discard_clashes ? view.resting.length : 0;

  function either(card) {
    const option = (value, icon, label) => html`<${Button} variant=${value ? "no" : "yes"}
      aria-pressed=${String(outcome(card) === value)}
      onClick=${() => (setRulings({ ...rulings, [card]: value }), setWatching(null))}>
      <${Icon} name=${icon} />${label}
    <//>`;
    return html`<div class="either" role="group" aria-label=${view.positions[card].name}>
      ${option(false, "tick", "Keep")}${option(true, "cross", "Discard")}
    </div>`;
  }

  function ruling(card) {
    const { word, why, discard } = calls[card];
    const overturned = said[card] && discard !== null && outcome(card) !== discard;
    const address = `/api/${view.kind}/picture?${new URLSearchParams({ card, revision: view.revision })}`;
    return html`<li key=${card} data-card=${card} class="ruling ${{ true: "lost", false: "safe" }[outcome(card)] ?? "open"}">
      <div class="evidence-box" onClick=${() => recording && said[card] && setWatching(card)}>
        ${said[card]?.has_picture
          ? html`<img class="evidence" src=${address} alt="The Gorilla at the moment of the call" />`
          : html`<${Monkey} cards=${[card]} variant="evidence" />`}
        ${recording && said[card] && html`<${Button}><${Icon} name="play" />Replay<//>`}
      </div>
      <div class="says">
        <h2>${view.positions[card].name}</h2>
        <p><strong>${overturned ? html`<s>${word}</s> Overturned` : word}</strong></p>
        <p>${why}</p>
      </div>
      ${said[card] && html`<${Lane} stretches=${[...said[card].timeline, [end, length, "after"]]} styleOf=${styleOf} />`}
      ${either(card)}
    </li>`;
  }

  const total = dropped.length + clashed;
  return html`
    <h1>
      The verdict on <span class="who">${name}</span>
      ${view.see && html`<small>It was “${seeText(view.see)}”</small>`}
    </h1>
    <ul class="rulings ${cards.length > 3 ? "many" : ""}">${cards.map(ruling)}</ul>
    <footer>
      ${Object.keys(said).length > 0 &&
      html`<label class="ending grow">
        The turn ended at <strong>${seconds(end)}</strong>
        <input type="range" min="0" max=${Math.ceil(length * 10) / 10} step="0.1" value=${end}
          onInput=${(event) => setEnd(Math.min(Number(event.target.value), length))} />
      </label>`}
      ${clashed > 0 && html`<p>${count(clashed, "resting card")} will go too.</p>`}
      <${Button} variant="primary" first=${!undecided} disabled=${undecided > 0}
        onClick=${() => table.play("settle", { dropped, end })}>
        ${undecided ? `Decide ${count(undecided, "card")} first` : total ? `Discard ${count(total, "card")}` : "Keep every card"}
      <//>
    </footer>
    ${watching &&
    html`<${SlowMotion} name=${recording} card=${watching} onClose=${() => setWatching(null)}
      title="${view.positions[watching].name}: ${calls[watching].word.toLowerCase()}">
      ${either(watching)}
    <//>`}
  `;
}
