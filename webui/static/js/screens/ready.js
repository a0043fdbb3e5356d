import { Button } from "../parts/controls.js";
import { RecordingLight } from "../parts/recording.js";
import { Tile, Tiles } from "../parts/tiles.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { html, useEffect } from "../preact.js";
import { catalogue } from "../shared.js";
import { jingle, useSpokenAdvice } from "../sound.js";

export function Ready({ table, view, feed }) {
  const { name, cards } = view.players[view.gorilla];
  const { call } = feed;
  const resting = call?.resting ?? view.live.resting;
  const number = call?.countdown == null ? null : Math.max(1, Math.ceil(call.countdown));
  const advice = number ? "Hold it…" : call?.advice;
  const start = () => table.play("start", { resting });

  useSpokenAdvice(call?.advice);
  useEffect(() => void (number && jingle("tick")), [number]);
  useEffect(() => void (call?.go && start()), [call]);

  function tile(card) {
    const byTable = view.live.by_table.includes(card);
    let state = call?.cards?.[card]?.state ?? (feed.trouble ? "table" : "waiting");
    let wish = ["Let people judge", { to_table: card }];
    if (byTable) [state, wish] = ["table", catalogue.cards[card] && ["Use the camera", { to_camera: card }]];
    if (feed.trouble) wish = null;
    if (resting.includes(card)) [state, wish] = ["resting", ["Hold this instead", { hold: card }]];
    return html`<${Tile} key=${card} id=${card} name=${view.positions[card].name} state=${state}
      note=${view.positions[card].instead_of && `in place of ${view.positions[card].instead_of}`}>
      ${wish && html`<${Button} look="tiny" onClick=${() => table.ready(wish[1])}>${wish[0]}<//>`}
    <//>`;
  }

  const held = cards.filter((card) => !resting.includes(card));
  return html`
    <${Viewfinder} feed=${feed} cards=${held} onPoint=${(point) => table.ready({ point })}>
      ${number && html`<p class="countdown" key=${number}>${number}</p>`}
      ${call && html`<${RecordingLight} status=${view.live.recording} waiting />`}
    <//>
    <aside><${Tiles}>${cards.map(tile)}<//></aside>
    <footer>
      <div class="grow">
        <h1 class=${advice ? "advice" : ""} role="status">
          ${advice ?? html`<span class="who">${name}</span>, strike the pose!`}
        </h1>
        <p>
          ${resting.length
            ? "Some cards clash. Hold the one you like, and the other rests."
            : call && "It starts by itself. Wrong person? Click on the Gorilla."}
        </p>
      </div>
      ${view.kind === "box" && html`<${Button} look="quiet" onClick=${() => table.play("cancel")}>Back<//>`}
      <${Button} look="primary" first onClick=${start}>${call ? "Start anyway" : "Start the mime"}<//>
    </footer>
  `;
}
