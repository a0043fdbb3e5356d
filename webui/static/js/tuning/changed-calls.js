// The past calls that the draft rules would change.

import { html } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { useLatestAnswer } from "../server/answers.js";
import { catalogue } from "../server/catalogue.js";
import { count, seconds, when } from "../text/format.js";

export function ChangedCalls({ drafted, onWatch }) {
  const answer = useLatestAnswer("rules/changes", { draft: drafted });
  if (!answer) return html`<p class="hint">Judging past turns again…</p>`;
  const { changes, checked } = answer;
  return html`<section class="changes">
    <h3 role="status">${changes.length ? count(changes.length, "call") : "No call"} would change, in the last ${count(checked, "turn")}</h3>
    <ul>
      ${changes.map((change) => {
        const { player, began, card, before, after, at, ruling } = change;
        const agrees = ruling && (ruling === after ? ", as you ruled" : ", against your ruling");
        return html`<li><${Button} variant="quiet" onClick=${() => onWatch(change)}>
          <span class="name">${[player, catalogue.cards[card]?.name, when(began)].filter(Boolean).join(" · ")}</span>
          <strong class=${after}><s>${before}</s> ${after}${at === null ? "" : ` at ${seconds(at)}`}${agrees}</strong>
        <//></li>`;
      })}
    </ul>
  </section>`;
}
