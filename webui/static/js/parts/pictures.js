import { html } from "../preact.js";
import { catalogue } from "../shared.js";
import { count, partName } from "../words.js";

export function Monkey({ cards = [], fur = 0, mood = "happy", plain, look = "" }) {
  const query = new URLSearchParams({ cards: cards.join(), fur, mood, edition: catalogue.edition ?? "", ...(plain && { plain }) });
  return html`<img class="monkey ${look}" src="/monkey.svg?${query}" alt="" draggable=${false} />`;
}

/** A player, as a monkey holding all of their cards. */
export const Avatar = ({ view, seat, mood, look }) =>
  html`<${Monkey} cards=${view.players[seat].cards} fur=${seat} mood=${mood} look=${look} plain />`;

export const DoCard = ({ id, position, children }) => html`
  <span class="do-card" data-card=${id}>
    <span class="part ${position.part}">${partName(position.part)}</span>
    <${Monkey} cards=${[id]} />
    <strong>${position.name}</strong>
    ${children}
  </span>
`;

export const Banana = ({ look = "" }) =>
  html`<img class="banana ${look}" src="/static/img/banana.svg" alt="" />`;

export const Bananas = ({ number }) =>
  html`<span class="bananas" role="img" aria-label=${count(number, "banana")}><${Banana} />${number}</span>`;
