// The start of a turn: the scores, and the choice between a mime and the shop.

import { useScanning } from "../../../browser/clicker.js";
import { html, useEffect, useState } from "../../../browser/preact.js";
import { say } from "../../../browser/sound.js";
import { Button } from "../../../controls/button.js";
import { Dialog } from "../../../controls/dialog.js";
import { BananaCount } from "../../../drawing/banana.js";
import { Avatar } from "../../../drawing/monkey.js";
import { HandPicker } from "../hand-picker.js";
import { Scoreboard } from "../scoreboard.js";
import { drawAndShow, showsAtOnce } from "../secret-shown.js";
import { WARES, eventsText } from "../words.js";

export function Turn({ table, view }) {
  const gorilla = view.players[view.gorilla];
  const [stealing, setStealing] = useState(false);
  const atOnce = showsAtOnce(view);
  useEffect(() => say(`${gorilla.name} is the Gorilla.${atOnce ? " Everyone else, look away!" : ""}`), []);
  useScanning(view.settings.pace === "auto" && view.shop.length > 0, stealing);
  const buy = (item) => (item === "steal" ? setStealing(true) : table.play("buy", { item }));
  return html`
    <section class="featured-player">
      <${Avatar} view=${view} seat=${view.gorilla} variant="sway" />
      <h1><span class="who">${gorilla.name}</span> is the Gorilla</h1>
      ${view.phones.includes(view.gorilla) && html`<p class="lead">Draw a card on your phone.</p>`}
      ${atOnce && html`<p class="lead">Everyone else, look away!</p>`}
      <${Button} variant="primary" first data-scan onClick=${() => (atOnce ? drawAndShow(table, "draw") : table.play("draw"))}>
        ${atOnce ? "Show my See card" : "Draw a See card"}
      <//>
      ${view.shop.length > 0 &&
      html`<div class="shop">
        <p>or spend bananas (${view.tree} on the tree)</p>
        ${view.shop.map(
          ({ item, price, has_effect }) => html`<${Button} data-item=${item} data-scan
            disabled=${!has_effect || price > gorilla.bananas} onClick=${() => buy(item)}>
            <${BananaCount} number=${price} />${WARES[item]}
          <//>`,
        )}
      </div>`}
    </section>
    <section class="standings">
      <${Scoreboard} view=${view} />
      ${view.news.length > 0 && html`<p class="recent-events" role="status">${eventsText(view)}</p>`}
    </section>
    ${stealing &&
    html`<${Dialog} title="Which card leaves the game?" variant="wide" onClose=${() => setStealing(false)}>
      <${HandPicker} view=${view}
        seats=${view.players.map((_, seat) => seat).filter((seat) => seat !== view.gorilla)}
        onPick=${(from, card) => table.play("buy", { item: "steal", from, card })} />
    <//>`}
  `;
}
