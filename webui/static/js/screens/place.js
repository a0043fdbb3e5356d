// The first step: place the camera, and warm up.

import { camera, closeCamera, needCamera } from "../camera.js";
import { Button } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { Tile, Tiles, useDropCalls } from "../parts/tiles.js";
import { CameraChoice, Viewfinder } from "../parts/viewfinder.js";
import { html, useEffect, useState } from "../preact.js";
import { catalogue, go } from "../shared.js";
import { useSpokenAdvice } from "../sound.js";
import { usePractice } from "./practice.js";

const WARM_UPS = ["stand-on-right-leg", "right-finger-in-ear", "left-hand-on-head", "crouch"];

export function Place({ next = "" }) {
  const { status } = camera.use();
  const [round, setRound] = useState(0);
  const card = WARM_UPS[round % WARM_UPS.length];
  const feed = usePractice([card]);
  const tile = feed.call?.cards[card] ?? { state: "waiting" };
  const advice = feed.call?.advice;
  useEffect(needCamera, []);
  useSpokenAdvice(advice);
  useDropCalls(feed.call?.cards);
  function playWithout() {
    closeCamera("declined");
    go(next);
  }
  const working = status === "on" || status === "asking";
  return html`<${Frame} title="Place the camera" look="live">
    <${Viewfinder} feed=${feed} cards=${[card]} good=${!advice}
      caption=${feed.call && (advice ?? "Perfect! I can see all of you.")} />
    <aside>
      <h1>Head to toe</h1>
      <p>Set the camera level, at about waist height. The Gorilla stands three big steps away, facing the light.</p>
      <${CameraChoice} />
      <h2>Warm up</h2>
      <${Tiles}>${[html`<${Tile} id=${card} name=${catalogue.cards[card].name} ...${tile} />`]}<//>
      <${Button} look="quiet" onClick=${() => setRound(round + 1)}>Another pose<//>
    </aside>
    <footer>
      ${working && html`<${Button} look="quiet" onClick=${playWithout}>Play without the camera<//>`}
      <${Button} look="primary" first onClick=${() => go(next)}>
        ${working ? "Looks good" : "Go on, with people judging"}
      <//>
    </footer>
  <//>`;
}
