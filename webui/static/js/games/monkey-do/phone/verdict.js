// A verdict on a phone: an objection to any card, and the vote on it.

import { html } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { Due } from "../../../controls/due.js";
import { Icon } from "../../../controls/icon.js";
import { Monkey } from "../../../drawing/monkey.js";
import { contestable } from "../calls.js";

export function PhoneVerdict({ view, play }) {
  const { verdict, objection, positions, turn } = view;
  if (objection) return html`<${Ballot} view=${view} play=${play} />`;
  const open = contestable(view);
  const cards = [...new Set([...open, ...Object.keys(verdict.cards)])];
  const fate = (card) => (verdict.cards[card].discard ? "Dropped" : verdict.cards[card].call === "people" ? "Was it held?" : "Kept");
  return html`
    <h1>The verdict on <span class="who">${view.players[view.gorilla].name}</span></h1>
    <${Due} view=${view}>Final<//>
    <ul class="objections">
      ${cards.map(
        (card) => html`<li key=${card} data-card=${card} class=${verdict.cards[card].discard ? "lost" : ""}>
          <${Monkey} cards=${[card]} />
          <p class="grow"><strong>${fate(card)}</strong>${positions[card].name}</p>
          ${open.includes(card) && html`<${Button} onClick=${() => play("object", { card, turn })}>Objection!<//>`}
        </li>`,
      )}
    </ul>
  `;
}

function Ballot({ view, play }) {
  const { card, by, voters, voted } = view.objection;
  const vote = (discard) => () => play("ballot", { card, discard, turn: view.turn });
  const asked = voters.includes(view.seat) && !voted.includes(view.seat);
  return html`
    <h1>${by ? html`<span class="who">${by}</span> objects!` : "Objection!"}</h1>
    <p class="lead">${view.positions[card].name}: watch the big screen.</p>
    ${asked
      ? html`<div class="two-ways">
          <${Button} variant="big yes" onClick=${vote(false)}><${Icon} name="tick" />It was held<//>
          <${Button} variant="big no" onClick=${vote(true)}><${Icon} name="cross" />It dropped<//>
        </div>`
      : html`<${Monkey} cards=${[card]} variant="star" /><p>${!voters.length ? "The host decides." : voted.includes(view.seat) ? "Your vote is in." : "The others vote."}</p>`}
    <${Due} view=${view}>The vote closes<//>
  `;
}
