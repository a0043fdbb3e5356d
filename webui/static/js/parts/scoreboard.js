import { html } from "../preact.js";
import { count } from "../words.js";
import { Avatar, Bananas, Monkey } from "./pictures.js";

/** Everyone's cards and bananas. A few players leave room to name their cards. */
export function Scoreboard({ view, seats = view.players.map((_, seat) => seat), star = view.gorilla }) {
  return html`<ol class="scoreboard ${seats.length > 4 ? "crowded" : ""}">
    ${seats.map((seat) => {
      const { name, cards, bananas } = view.players[seat];
      return html`<li key=${seat} class=${seat === star ? "star" : ""} data-seat=${seat}>
        <${Avatar} view=${view} seat=${seat} look="avatar" />
        <strong class="name">${name}</strong>
        <span class="tally">
          <span class="pill">${count(cards.length, "card")}</span>
          ${view.options.advanced && html`<${Bananas} number=${bananas} />`}
        </span>
        <ul class="hand">
          ${cards.map(
            (card) => html`<li key=${card} data-card=${card} title=${view.positions[card].name}>
              <${Monkey} cards=${[card]} /><span>${view.positions[card].name}</span>
            </li>`,
          )}
        </ul>
      </li>`;
    })}
  </ol>`;
}
