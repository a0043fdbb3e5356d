// The cards that the host has taught, to put in the deck or remove.

import { html, useState } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Confirm } from "../controls/dialog.js";
import { Icon } from "../controls/icon.js";
import { Switch } from "../controls/inputs.js";
import { complain } from "../controls/notice.js";
import { Monkey } from "../drawing/monkey.js";
import { useAnswer } from "../server/answers.js";
import { post } from "../server/api.js";
import { catalogue, refreshCatalogue } from "../server/catalogue.js";

export function OwnCards() {
  const [rules, setRules] = useAnswer("rules");
  const [doomed, setDoomed] = useState(null);
  const own = Object.entries(rules?.own_cards ?? {}).filter(([, [card]]) => catalogue.cards[card]);
  const change = (path, body) => post(path, body).then((answer) => refreshCatalogue().then(() => setRules(answer)), complain);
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
            <${Button} variant="quiet round" aria-label="Remove ${catalogue.cards[card].name}" onClick=${() => setDoomed(key)}><${Icon} name="bin" /><//>
          </li>`,
        )}
      </ul>
      ${doomed &&
      html`<${Confirm} title="Remove this card?" action="Remove" onClose=${() => setDoomed(null)}
        onConfirm=${() => change("rules/remove-card", { key: doomed })}>It is taken out of ${rules.file}.<//>`}
    `
  );
}
