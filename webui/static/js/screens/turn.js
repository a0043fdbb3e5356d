// The start of a turn: the scores, and the choice between a mime and the shop.

import { Button, Dialog } from "../parts/controls.js";
import { Avatar, Bananas, Monkey } from "../parts/pictures.js";
import { Scoreboard } from "../parts/scoreboard.js";
import { html, useEffect, useState } from "../preact.js";
import { say } from "../sound.js";
import { WARES, news } from "../words.js";

export function Turn({ table, view }) {
  const gorilla = view.players[view.gorilla];
  const [stealing, setStealing] = useState(false);
  useEffect(() => say(`${gorilla.name} is the Gorilla.`), []);
  const buy = (item) => (item === "steal" ? setStealing(true) : table.play("buy", { item }));
  return html`
    <section class="spotlight">
      <${Avatar} view=${view} seat=${view.gorilla} look="sway" />
      <h1><span class="who">${gorilla.name}</span> is the Gorilla</h1>
      <${Button} look="primary" first onClick=${() => table.play("draw")}>Draw a See card<//>
      ${view.shop.length > 0 &&
      html`<div class="shop">
        <p>or spend bananas (${view.tree} on the tree)</p>
        ${view.shop.map(
          ({ item, price, has_effect }) => html`<${Button} data-item=${item}
            disabled=${!has_effect || price > gorilla.bananas} onClick=${() => buy(item)}>
            <${Bananas} number=${price} />${WARES[item]}
          <//>`,
        )}
      </div>`}
    </section>
    <section class="standings">
      <${Scoreboard} view=${view} />
      ${view.news.length > 0 && html`<p class="news" role="status">${news(view)}</p>`}
    </section>
    ${stealing &&
    html`<${Dialog} title="Which card leaves the game?" look="wide" onClose=${() => setStealing(false)}>
      <${Hands} view=${view}
        seats=${view.players.map((_, seat) => seat).filter((seat) => seat !== view.gorilla)}
        onPick=${(from, card) => table.play("buy", { item: "steal", from, card })} />
    <//>`}
  `;
}

/** Some players' cards, to choose one from. */
export const Hands = ({ view, seats, onPick }) => html`
  <div class="picker hands">
    ${seats
      .filter((seat) => view.players[seat].cards.length)
      .map(
        (seat) => html`<section key=${seat}>
          <h3 class="name">${view.players[seat].name}</h3>
          <div>
            ${view.players[seat].cards.map(
              (card) => html`<${Button} look="pick" data-card=${card} onClick=${() => onPick(seat, card)}>
                <${Monkey} cards=${[card]} /><span>${view.positions[card].name}</span>
              <//>`,
            )}
          </div>
        </section>`,
      )}
  </div>
`;
