// The rules, short enough to read during a game.

import { html } from "../../browser/preact.js";
import { Button } from "../../controls/button.js";
import { Dialog } from "../../controls/dialog.js";
import { capital } from "../../text/format.js";
import { Badge, Fruit, TileFace } from "./board/tile.js";
import { BADGES, EXPANSIONS, FRUIT_ACTIONS } from "./words.js";

const EXAMPLE = { number: 3, ways: ["up", "right"], fruit: "mango" };
const BADGES_OF = { foliage: ["grow", "prune"], lianas: ["lengthen", "shorten"], mystery: ["peek", "reveal"] };

export const Legend = ({ title }) => html`<ul class="legend">
  ${title && html`<li class="who">${title}</li>`}
  ${Object.entries(FRUIT_ACTIONS).map(([fruit, action]) => html`<li><${Fruit} name=${fruit} /><span>${capital(action)}</span></li>`)}
</ul>`;

export const MonkeyTreeHelp = ({ expansions, onClose }) => html`
  <${Dialog} title="How to play Monkey Tree" variant="wide tree-help" onClose=${onClose}>
    <div class="columns">
      <section>
        <p class="example"><${TileFace} tile=${EXAMPLE} /><span>This tile is worth 3 points, or a move of exactly 3 steps, each up or right.</span></p>
        <p><strong>1. Move.</strong> Spend a tile from your hand, or fall any distance down your column for free. Trunks, gaps and monkeys are skipped.
          ${!expansions.includes("lianas") && " A step across to the next tree loses a level, and that move must end lower than it began."}</p>
        ${expansions.includes("teamwork")
          ? html`<p><strong>2. Throw down</strong> the tile that you land on, or <strong>take</strong> the heap that you reach on the floor.</p>`
          : html`<p><strong>2. Take</strong> the tile that you land on.</p>`}
        <p><strong>3. Score it</strong> for good, or <strong>keep it</strong> to climb with later.</p>
        <p>Once nobody can move, the highest score wins. Tiles in hand count for nothing. Climb high, and fall one tile at a time!</p>
      </section>
      <section>
        <h3>Land on the fruit that you spent</h3>
        <${Legend} />
        <p>A monkey too low to fall is safe from theft.</p>
      </section>
      ${expansions.map(
        (name) => html`<section>
          <h3>${EXPANSIONS[name][0]}</h3>
          <p>${EXPANSIONS[name][1]}</p>
          ${BADGES_OF[name] &&
          html`<ul class="legend">${BADGES_OF[name].map((badge) => html`<li><${Badge} name=${badge} /><span>${capital(BADGES[badge][1])}</span></li>`)}</ul>`}
        </section>`,
      )}
    </div>
    <div class="row ends"><${Button} variant="primary" onClick=${onClose}>Let's climb<//></div>
  <//>
`;
