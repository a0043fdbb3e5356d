// A grid to choose cards from.

import { html } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Monkey } from "../drawing/monkey.js";
import { catalogue } from "../server/catalogue.js";
import { partName } from "../text/format.js";

/** Every card, in a row for its body part. */
export const CardPicker = ({ positions, chosen, onPick }) => html`
  <div class="card-picker">
    ${catalogue.parts.filter((part) => Object.values(positions).some((one) => one.part === part)).map(
      (part) => html`<section>
        <h3 class="part ${part}">${partName(part)}</h3>
        <div>
          ${Object.entries(positions)
            .filter(([, position]) => position.part === part)
            .map(
              ([id, { name }]) => html`<${Button} variant="pick" key=${id} data-card=${id}
                aria-pressed=${String(chosen.includes(id))} onClick=${() => onPick(id)}>
                <${Monkey} cards=${[id]} /><span>${name}</span><${Icon} name="tick" />
              <//>`,
            )}
        </div>
      </section>`,
    )}
  </div>
`;

/** The cards with this one added or taken away, keeping to what one body can hold. */
export function withCardToggled(cards, card) {
  const { part, clashes } = catalogue.cards[card];
  const others = cards.filter((old) => catalogue.cards[old].part !== part);
  return cards.includes(card) ? others : [...others.filter((old) => !clashes.includes(old)), card];
}
