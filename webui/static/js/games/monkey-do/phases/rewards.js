// What a turn wins or costs: the reward, the card to keep, and the forfeit.

import { useScanning } from "../../../browser/clicker.js";
import { html } from "../../../browser/preact.js";
import { DoCard } from "../../../cards/do-card.js";
import { heldFor } from "../../../cards/held.js";
import { Button } from "../../../controls/button.js";
import { Due } from "../../../controls/due.js";
import { Banana } from "../../../drawing/banana.js";
import { Avatar } from "../../../drawing/monkey.js";
import { HandPicker } from "../hand-picker.js";
import { keepNote, rewardWords, seeText, verdictText } from "../words.js";

const Guessed = ({ view }) => html`
  <p class="lead"><span class="who">${view.players[view.guesser].name}</span> guessed “${seeText(view.see)}”! ${verdictText(view)}</p>
`;

export function Reward({ table, view }) {
  const { cards, banana } = rewardWords(view);
  useScanning(view.settings.pace === "auto");
  const choose = (choice) => () => table.play("reward", { choice });
  return html`
    <${Guessed} view=${view} />
    <h1>Choose your reward</h1>
    <div class="offers">
      <${Button} variant="offer" data-scan first onClick=${choose("cards")}>
        <span class="card-backs"><span><${Banana} /></span><span><${Banana} /></span></span>
        <strong>${cards[0]}</strong>
        <span>${cards[1]}</span>
      <//>
      <${Button} variant="offer" data-scan onClick=${choose("banana")}>
        <${Banana} variant="huge" />
        <strong>${banana[0]}</strong>
        <span>${banana[1]}</span>
      <//>
    </div>
    <${Due} view=${view}>The cards are picked<//>
  `;
}

export function Keep({ table, view }) {
  const chooser = view.players[view.chooser];
  const other = view.chooser === view.gorilla ? view.guesser : view.gorilla;
  useScanning(view.settings.pace === "auto");
  function offer(card, index) {
    const held = heldFor(view, view.chooser, card);
    return html`<${Button} variant="bare" data-scan first=${index === 0} onClick=${() => table.play("keep", { card })}>
      <${DoCard} id=${held} position=${view.positions[held]}><span class="note">${keepNote(view, card)}</span><//>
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
    <${Due} view=${view}>The better one is kept<//>
  `;
}

export function Forfeit({ table, view }) {
  useScanning(view.settings.pace === "auto");
  return html`
    <p class="lead">Nobody guessed “${seeText(view.see)}”, so everyone pays a banana.</p>
    <h1>No banana? Give up a card</h1>
    <div class="panel">
      <${HandPicker} view=${view} seats=${view.waiting} onPick=${(player, card) => table.play("forfeit", { player, card })} />
    </div>
    <${Due} view=${view}>The oldest card goes<//>
  `;
}
