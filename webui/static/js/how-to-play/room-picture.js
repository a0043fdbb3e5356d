// Where the laptop, the Gorilla and the guests go.

import { html } from "../browser/preact.js";
import { Monkey } from "../drawing/monkey.js";
import { Prop, Scene } from "./scene.js";

const LABEL =
  "The laptop and the TV are at waist height. The Gorilla stands three big steps away, facing them and the light. " +
  "The guests are at the sides, out of the gap.";

const ROOM = html`
  <rect class="wall" width="100" height="75" />
  <path class="floor" d="M0 24H100V75H0z" />
  <rect class="rug" x="31" y="34.5" width="66" height="19.5" rx="4" />
  <path class="gaze" d="M76 31H31M34 28.5 31 31l3 2.5" />

  <g class="inked">
    <path class="ray" d="M19 7.5l5-1M19.5 11.5l6 1M18 15l4 2.5" />
    <path d="M10 13V34" fill="none" />
    <path class="lamp" d="M6.5 4h7l3.5 9.5H3z" />

    <path class="wood" d="M4 39h2.5v10H4zM24 39h2.5v10H24z" />
    <rect class="wood" x="2" y="37.5" width="26.5" height="3" rx="1" />
    <path class="case" d="M8 34h2.5v3.5H8zM2.5 19.5 16.5 21.5V33.5L2.5 35z" />
    <path class="screen" d="M4 21.3 15.2 22.8V32.3L4 33.3z" />
    <path class="metal" d="M16 27.5 24.5 28.5 25.5 35.5H17zM17 35.5H25.5L29 37.5H19.5z" />
    <path class="screen" d="M17.4 29.4 23.4 30 24 34.4H18z" />

    <rect class="sofa" x="35" y="13" width="33" height="12" rx="3" />
    <rect class="sofa" x="33" y="21" width="37" height="6" rx="2" />
  </g>
`;

export const RoomPicture = () => html`<${Scene} label=${LABEL} scenery=${ROOM}>
  <${Prop} x="44" y="28" width="19" from=${3.4}><${Monkey} cards=${["crouch"]} fur=${1} plain /><//>
  <${Prop} x="59" y="28" width="19" from=${3.6}><${Monkey} cards=${["crouch"]} fur=${2} plain /><//>
  <${Prop} x="51.5" y="8.5" from=${3.4} variant="sign">Guests<//>
  <${Prop} x="17.5" y="68" variant="sign">Laptop at<br />waist height<//>
  ${[1, 2, 3].map((step) => html`<${Prop} x=${24 + 14 * step} y="45" from=${0.5 * step} variant="pace">${step}<//>`)}
  <${Prop} x="53" y="52.5" from=${0.5} variant="on-rug">big steps<//>
  <${Prop} x="84" y="52" width="36" from=${2} variant="sway"><${Monkey} cards=${["stand-sideways"]} variant="turned-round" plain /><//>
  <${Prop} x="84" y="14" from=${2} variant="sign bright">Gorilla<//>
  <${Prop} x="44" y="74.5" width="19" from=${3.8}><${Monkey} cards=${["left-hand-in-air"]} fur=${3} plain /><//>
  <${Prop} x="59" y="74.5" width="19" from=${4}><${Monkey} fur=${4} plain /><//>
  <${Prop} x="79" y="68" from=${3.8} variant="sign">Guests<//>
<//>`;
