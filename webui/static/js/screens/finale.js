import { Button } from "../parts/controls.js";
import { Avatar, Banana, Monkey } from "../parts/pictures.js";
import { Scoreboard } from "../parts/scoreboard.js";
import { html, useEffect } from "../preact.js";
import { useRace } from "../race.js";
import { go } from "../shared.js";
import { jingle, say } from "../sound.js";
import { count, news } from "../words.js";
import { Grabs, howToGrab } from "./mime.js";
import { ownPrompts } from "./setup.js";

export function Race({ table, view }) {
  const number = useRace(view);
  useEffect(() => void (number !== null && jingle(number ? "tick" : "go")), [number]);
  return html`
    <h1>It's a tie!</h1>
    <p class="lead">Race for the Power Banana, screaming like monkeys.</p>
    <div class="racers ${view.waiting.length > 6 ? "crowded" : ""}">
      ${view.waiting.map(
        (seat) => html`<figure>
          <${Avatar} view=${view} seat=${seat} look="sway" />
          <figcaption class="name">${view.players[seat].name}</figcaption>
        </figure>`,
      )}
    </div>
    ${number === null && html`<${Button} look="primary" first onClick=${table.race}>On your marks…<//>`}
    ${number > 0 && html`<p class="countdown" key=${number}>${number}</p>`}
    ${number === 0 &&
    html`<h2>Go! ${howToGrab(view) ?? "Who got there first?"}</h2>
      <${Grabs} table=${table} view=${view} seats=${view.waiting} />`}
  `;
}

export function Winner({ table, view }) {
  const { players, winner, options, settings } = view;
  const score = (seat) => [seat === winner, players[seat].cards.length, players[seat].bananas];
  const ranked = players
    .map((_, seat) => seat)
    .sort((a, b) => score(b).map((value, index) => value - score(a)[index]).find(Boolean) ?? 0);
  useEffect(() => {
    jingle("win");
    say(`${players[winner].name} wins!`);
  }, []);
  const again = () =>
    table.begin({ names: players.map(({ name }) => name), options, settings, prompts: ownPrompts() });
  return html`
    <div class="confetti" aria-hidden="true">
      ${Array.from({ length: 14 }, (_, n) => html`<span style=${{ "--n": n, "--lag": (n * 5) % 14 }}><${Banana} /></span>`)}
    </div>
    <section class="spotlight">
      <${Monkey} fur=${winner} mood="cheer" plain look="sway" />
      <h1><span class="who">${players[winner].name}</span> wins!</h1>
      <p class="lead">Top banana, with ${count(players[winner].cards.length, "card")}.</p>
      <${Button} look="primary" first onClick=${again}>Play again<//>
      <${Button} look="quiet" onClick=${() => go("new")}>Change players or rules<//>
    </section>
    <section class="standings">
      <${Scoreboard} view=${view} seats=${ranked} star=${winner} />
      <p class="news">${news(view)}</p>
    </section>
  `;
}
