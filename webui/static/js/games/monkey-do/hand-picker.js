// Picks a card out of the players' hands.

import { html } from "../../browser/preact.js";
import { heldFor, heldName } from "../../cards/held.js";
import { Button } from "../../controls/button.js";
import { Monkey } from "../../drawing/monkey.js";

/** Some players' cards, to choose one from. */
export const HandPicker = ({ view, seats, onPick }) => html`
  <div class="card-picker hand-picker">
    ${seats
      .filter((seat) => view.players[seat].cards.length)
      .map(
        (seat) => html`<section key=${seat}>
          <h3 class="name">${view.players[seat].name}</h3>
          <div>
            ${view.players[seat].cards.map(
              (card) => html`<${Button} variant="pick" data-scan data-card=${card} onClick=${() => onPick(seat, card)}>
                <${Monkey} cards=${[heldFor(view, seat, card)]} /><span>${heldName(view, seat, card)}</span>
              <//>`,
            )}
          </div>
        </section>`,
      )}
  </div>
`;
