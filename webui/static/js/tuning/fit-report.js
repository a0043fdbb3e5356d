// What fitting the thresholds to the host's labels came to.

import { html } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { catalogue } from "../server/catalogue.js";
import { amount, count, when } from "../text/format.js";

const FIGURES = {
  holds_kept: "Holds that were kept",
  breaks_caught: "Breaks that were caught",
  held_agreement: "Held time called right",
  broken_agreement: "Broken time called right",
};
const percent = (share) => `${Math.round(100 * share)}%`;

/** The fit writes for a terminal. Here a card has its name, and a turn is a link to its replay. */
function Disagreement({ line, named }) {
  const [first] = line.split(":");
  const card = Object.hasOwn(catalogue.cards, first) ? first : "";
  const words = (card ? catalogue.cards[card].name + line.slice(card.length) : line).split(/(\S+\/video\.mp4)/);
  const link = ({ name, player, subject, began }) =>
    html`<a href="#/replay/${encodeURIComponent(name)}/${encodeURIComponent(card)}">${player || subject || name} (${when(began)})</a>`;
  return html`<p>${words.map((word) => (Object.hasOwn(named, word) ? link(named[word]) : word))}</p>`;
}

export function FitReport({ fit: { message, changes, before, after, skipped, named }, rules, onTry, onClose }) {
  const figures = Object.keys(FIGURES).filter((figure) => (before?.[figure] ?? null) !== null);
  const [headline, ...disagreements] = message.split("\n");
  return html`<${Dialog} title=${changes.length ? "The referee has learnt something" : "Nothing was changed"} variant="fit" onClose=${onClose}>
    <p role="status">${headline}</p>
    ${disagreements.map((line) => html`<${Disagreement} line=${line} named=${named} />`)}
    ${changes.length > 0 &&
    html`<table>
      <tr><th>Threshold</th><th>Now</th><th>Fitted</th></tr>
      ${changes.map((change) => {
        const condition = rules.cards[change.card].conditions[change.condition];
        return html`<tr>
          <td>${catalogue.cards[change.card].name}: ${change.says}</td>
          <td>${amount(change.before.stay, condition)}</td><td>${amount(change.after.stay, condition)}</td>
        </tr>`;
      })}
    </table>`}
    ${figures.length > 0 &&
    html`<table>
      <tr><th>On turns that the fit did not see</th><th>Now</th><th>Fitted</th></tr>
      ${figures.map((figure) => html`<tr><td>${FIGURES[figure]}</td><td>${percent(before[figure])}</td><td>${percent(after[figure])}</td></tr>`)}
    </table>`}
    ${skipped.length > 0 && html`<p class="warning">${count(skipped.length, "turn")} had to be left out. ${skipped[0]}</p>`}
    <div class="row ends">
      <${Button} variant="quiet" onClick=${onClose}>${changes.length ? "Leave it" : "Close"}<//>
      ${changes.length > 0 && html`<${Button} variant="primary" first onClick=${onTry}>Try these<//>`}
    </div>
  <//>`;
}
