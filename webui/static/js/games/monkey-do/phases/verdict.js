// The referee's calls, with their evidence. Nothing is discarded until the host agrees.

import { html, useState } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { Icon } from "../../../controls/icon.js";
import { Monkey } from "../../../drawing/monkey.js";
import { Lane, axis } from "../../../replay/lane.js";
import { SlowMotion } from "../../../replay/slow-motion.js";
import { capital, count, seconds } from "../../../text/format.js";
import { seeText } from "../words.js";

/** The server's call on one card, as a headline and its reason. */
function callWords(call, said) {
  const words = {
    people: () => ["People judge", "Did it stay held?"],
    dropped: () => [`Dropped at ${seconds(said.at)}`, capital(said.reason)],
    after_end: () => ["Held", "It broke after the end."],
    unsure: () => ["You decide", capital(said.reason)],
    forgiven: () => ["Forgiven", `It broke at ${seconds(said.forgiven.at)}, just before a stop.`],
    held: () => ["Held", "From start to finish."],
  };
  const [word, why] = words[call]();
  return { word, why };
}

export function Verdict({ table, view }) {
  const { name } = view.players[view.gorilla];
  const { seconds: length, cards: said, recording } = view.report;
  const { cards: outcomes, dropped } = view.verdict;
  const cards = Object.keys(outcomes);
  // Where the slider is while it is being dragged.
  const [dragged, setDragged] = useState(null);
  const [watching, setWatching] = useState(null);
  const end = Math.min(dragged ?? view.verdict.end, length);
  const styleOf = axis(0, length);
  const calls = Object.fromEntries(cards.map((card) => [card, callWords(outcomes[card].call, said[card])]));
  const outcome = (card) => outcomes[card].discard;
  const undecided = view.verdict.undecided.length;
  const clashed = view.options?.discard_clashes ? view.resting.length : 0;

  function either(card) {
    const option = (value, icon, label) => html`<${Button} variant=${value ? "no" : "yes"}
      aria-pressed=${String(outcome(card) === value)}
      onClick=${() => (table.rule(card, value), setWatching(null))}>
      <${Icon} name=${icon} />${label}
    <//>`;
    return html`<div class="either" role="group" aria-label=${view.positions[card].name}>
      ${option(false, "tick", "Keep")}${option(true, "cross", "Discard")}
    </div>`;
  }

  function ruling(card) {
    const { word, why } = calls[card];
    const { overturned } = outcomes[card];
    const address = `/api/${view.kind}/picture?${new URLSearchParams({ card, game: view.id, turn: view.turn, length })}`;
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
          onInput=${(event) => setDragged(Number(event.target.value))}
          onChange=${(event) => table.moveEnd(Number(event.target.value)).then(() => setDragged(null))} />
      </label>`}
      ${clashed > 0 && html`<p>${count(clashed, "resting card")} will go too.</p>`}
      <${Button} variant="primary" first=${!undecided} disabled=${undecided > 0}
        onClick=${table.settle}>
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
