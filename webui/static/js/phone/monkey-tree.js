// Monkey Tree on a phone: the trees as its player knows them, and their hand.

import { Button, Icon } from "../parts/controls.js";
import { html, useState } from "../preact.js";
import { Board } from "../tree/board.js";
import { Help } from "../tree/help.js";
import { recent } from "../tree/log.js";
import { Scores } from "../tree/scores.js";
import { Advice, Controls, points, useChoice } from "../tree/turn.js";
import { winnerWords } from "../tree/words.js";
import { useBuzz } from "./buzz.js";

export function MonkeyTree({ view, play }) {
  const { players, seat, to_play: toPlay } = view;
  const choice = useChoice(view, play);
  const [helping, setHelping] = useState(false);
  useBuzz(seat === toPlay);
  if (view.phase === "over") {
    const won = view.winning_teams.includes(players[seat].team) && view.winning_teams.length === 1;
    return html`<h1 role="status">${won ? "You win!" : winnerWords(view)}</h1><${Scores} view=${view} />`;
  }
  return html`
    <div class="row tree-status">
      <h2 class="name grow ${seat === toPlay ? "who" : ""}">${seat === toPlay ? "Your turn!" : `${players[toPlay].name} to play`}</h2>
      <span>Score ${points(players[seat].pile)}</span>
      <${Button} look="quiet round" aria-label="How to play" onClick=${() => setHelping(true)}><${Icon} name="query" /><//>
    </div>
    <${Board} view=${view} quiet ...${choice} />
    <${Advice} view=${view} choice=${choice} otherwise=${recent(view)[0] ?? "Touch any tile to see what it does."} />
    <${Controls} view=${view} choice=${choice} />
    ${helping && html`<${Help} expansions=${view.expansions} onClose=${() => setHelping(false)} />`}
  `;
}
