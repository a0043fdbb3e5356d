// The vote for the first Gorilla.

import { html, useState } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { Icon } from "../../../controls/icon.js";
import { Avatar } from "../../../drawing/monkey.js";
import { count } from "../../../text/format.js";

export function Vote({ table, view }) {
  const [hands, setHands] = useState(view.players.map(() => 0));
  const cast = hands.reduce((sum, votes) => sum + votes);
  const sent = view.players.filter((player) => player.voted).length;
  const left = view.players.length - sent - cast;
  const add = (seat, votes) => setHands(hands.map((old, other) => old + (other === seat) * votes));
  return html`
    <h1>Who looks most like a monkey?</h1>
    <p class="lead">
      ${!view.phones.length
        ? "On three, everybody point! Tap a player once for each finger."
        : `Vote on your phone! ${view.phones.length < view.players.length ? "The rest point: tap a player for each finger." : ""}`}
    </p>
    <ul class="ballot ${view.players.length > 6 ? "crowded" : ""}">
      ${view.players.map(
        ({ name, voted }, seat) => html`<li>
          <${Button} variant="portrait" repeats first=${seat === 0} aria-label="${name}: ${count(hands[seat], "vote")}"
            onClick=${() => left > 0 && add(seat, 1)}>
            <${Avatar} view=${view} seat=${seat} /><strong class="name">${name}</strong>
            ${view.phones.includes(seat) && html`<small class="voted">${voted ? html`<${Icon} name="tick" />has voted` : "is thinking…"}</small>`}
            ${hands[seat] > 0 && html`<span class="votes" key=${hands[seat]}>${hands[seat]}</span>`}
          <//>
          ${hands[seat] > 0 &&
          html`<${Button} variant="round" repeats aria-label="One vote fewer for ${name}" onClick=${() => add(seat, -1)}>
            <${Icon} name="minus" />
          <//>`}
        </li>`,
      )}
    </ul>
    <${Button} variant="primary" onClick=${() => table.play("count_votes", { hands })}>
      ${cast + sent ? `Count ${count(cast + sent, "vote")}` : "Draw lots instead"}
    <//>
  `;
}
