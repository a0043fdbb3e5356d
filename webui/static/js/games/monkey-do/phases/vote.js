// The vote for the first Gorilla. A tap here is one named player's vote, so nobody has two.

import { html } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { Due } from "../../../controls/due.js";
import { Icon } from "../../../controls/icon.js";
import { Avatar } from "../../../drawing/monkey.js";
import { count } from "../../../text/format.js";

export function Vote({ table, view }) {
  const { players, phones } = view;
  const voter = players.findIndex(({ voted, absent }, seat) => !voted && !absent && !phones.includes(seat));
  const cast = players.filter(({ voted }) => voted).length;
  return html`
    <h1>Who looks most like a monkey?</h1>
    <p class="lead" role="status">
      ${phones.length ? "Vote on your phone! " : "On three, everybody point! "}
      ${voter >= 0 && html`Tap whoever <span class="who">${players[voter].name}</span> points at.`}
    </p>
    <ul class="ballot ${players.length > 6 ? "crowded" : ""}">
      ${players.map(
        ({ name, voted, absent }, seat) => !absent && html`<li>
          <${Button} variant="portrait" repeats aria-label="Vote for ${name}" aria-disabled=${String(voter < 0)}
            onClick=${() => voter >= 0 && table.play("vote", { player: voter, for: seat })}>
            <${Avatar} view=${view} seat=${seat} /><strong class="name">${name}</strong>
            <small class="voted">${voted ? html`<${Icon} name="tick" />has voted` : "is thinking…"}</small>
          <//>
        </li>`,
      )}
    </ul>
    <${Button} variant="primary" first onClick=${() => table.play("count_votes")}>
      ${cast ? `Count ${count(cast, "vote")}` : "Draw lots instead"}
    <//>
    <${Due} view=${view}>The vote closes<//>
  `;
}
