// Each team's score at the end of the game.

import { html } from "../../browser/preact.js";
import { Monkey } from "../../drawing/monkey.js";
import { teamColour } from "./board/board.js";
import { teamName } from "./words.js";

/** The score piles, turned up at the end. */
export function FinalScores({ view }) {
  const { players, scores, winning_teams: winners } = view;
  const ranked = scores.map((_, team) => team).sort((a, b) => scores[b] - scores[a]);
  return html`<ol class="final-scores">
    ${ranked.map((team) => {
      const seats = players.flatMap((one, seat) => (one.team === team ? [seat] : []));
      return html`<li class=${teamColour(view, seats[0])}>
        ${seats.map((seat) => html`<${Monkey} fur=${seat} mood=${winners.includes(team) ? "cheer" : "happy"} plain />`)}
        <strong class="name grow">${teamName(view, team)}</strong><b>${scores[team]}</b>
      </li>`;
    })}
  </ol>`;
}
