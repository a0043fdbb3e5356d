// What a turn wins or costs: the reward, the card to keep, and the forfeit.

import { html } from "../../../browser/preact.js";
import { DoCard } from "../../../cards/do-card.js";
import { Button } from "../../../controls/button.js";
import { Banana } from "../../../drawing/banana.js";
import { Avatar } from "../../../drawing/monkey.js";
import { HandPicker } from "../hand-picker.js";
import { keepNote, rewardWords, seeText } from "../words.js";

const Guessed = ({ view }) => html`
  <p class="lead"><span class="who">${view.players[view.guesser].name}</span> guessed “${seeText(view.see)}”!</p>
`;

export function Reward({ table, view }) {
  const { cards, banana } = rewardWords(view);
  const choose = (choice) => () => table.play("reward", { choice });
  return html`
    <${Guessed} view=${view} />
    <h1>Choose your reward</h1>
    <div class="offers">
      <${Button} variant="offer" first onClick=${choose("cards")}>
        <span class="card-backs"><span><${Banana} /></span><span><${Banana} /></span></span>
        <strong>${cards[0]}</strong>
        <span>${cards[1]}</span>
      <//>
      <${Button} variant="offer" onClick=${choose("banana")}>
        <${Banana} variant="huge" />
        <strong>${banana[0]}</strong>
        <span>${banana[1]}</span>
      <//>
    </div>
  `;
}

export function Keep({ table, view }) {
  const chooser = view.players[view.chooser];
  const other = view.chooser === view.gorilla ? view.guesser : view.gorilla;
  function offer(card, index) {
    const position = view.positions[card];
    return html`<${Button} variant="bare" first=${index === 0} onClick=${() => table.play("keep", { card })}>
      <${DoCard} id=${card} position=${position}><span class="note">${keepNote(view, card)}</span><//>
    <//>`;
  }
  return html`
    <${Guessed} view=${view} />
    <h1><span class="who">${chooser.name}</span>, keep one</h1>
    <div class="offers">
      <${Avatar} view=${view} seat=${view.chooser} variant="sway" />
      ${view.drawn.map(offer)}
      <${Avatar} view=${view} seat=${other} variant="sway" />
    </div>
    <p class="lead">The other goes to <span class="who">${view.players[other].name}</span>.</p>
  `;
}

export const Forfeit = ({ table, view }) => html`
  <p class="lead">Nobody guessed “${seeText(view.see)}”, so everyone pays a banana.</p>
  <h1>No banana? Give up a card</h1>
  <div class="panel">
    <${HandPicker} view=${view} seats=${view.waiting} onPick=${(player, card) => table.play("forfeit", { player, card })} />
  </div>
`;
