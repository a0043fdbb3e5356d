// Draws the Gorilla's joints over a video. The numbers are the pose model's.

import { html } from "../browser/preact.js";

const LIMBS = {
  body: { chain: [11, 12, 24, 23, 11], tip: [11, 12, 23, 24] },
  head: { chain: [], tip: [7, 8] },
  "left-hand": { chain: [11, 13, 15, 19], tip: [15] },
  "right-hand": { chain: [12, 14, 16, 20], tip: [16] },
  "left-leg": { chain: [23, 25, 27, 31], tip: [27] },
  "right-leg": { chain: [24, 26, 28, 32], tip: [28] },
};
// In rising order of what matters, since two cards may point at one limb.
const COLOURS = { waiting: "#ffd23f", held: "#5fe08b", slipping: "#ffb020", dropped: "#ff5040" };
const RANK = Object.keys(COLOURS);
// The picture's height, in the units of the lines' widths.
const HEIGHT = 140;
const RING = 11;

function line(path, colour, width) {
  return html`<path d=${path} stroke="#2a1a0e" stroke-width=${width + 0.8} /><path d=${path} stroke=${colour} stroke-width=${width} />`;
}

function limbLines(limb, points, state) {
  const { chain, tip } = LIMBS[limb];
  const colour = COLOURS[state];
  const bones = chain.map((joint, index) => [points[chain[index - 1]], points[joint]]).filter(([from, to]) => from && to);
  const drawn = line(bones.map(([from, to]) => `M${from}L${to}`).join(""), colour ?? "#fff6df", colour ? 1.6 : 0.6);
  const ends = tip.map((joint) => points[joint]).filter(Boolean);
  const ringed = state === "dropped" || (limb === "head" && colour);
  if (!ringed || !ends.length) return [drawn];
  const [x, y] = [0, 1].map((axis) => ends.reduce((sum, at) => sum + at[axis], 0) / ends.length);
  const half = (way) => `a${RING},${RING} 0 1 0 ${2 * way * RING},0`;
  return [drawn, line(`M${x - RING},${y}${half(1)}${half(-1)}`, colour, state === "dropped" ? 1.8 : 0.9)];
}

/**
 * `shape` is the picture's width over its height. `onPoint` gets a click as shares of the picture.
 * It is no canvas, since without a graphics card each frame would pay for the empty part too.
 */
export function Skeleton({ joints, statuses, shape, mirrored, onPoint }) {
  const width = HEIGHT * (shape || 16 / 9);
  const across = (share) => (mirrored ? 1 - share : share);
  const points = (joints ?? []).map((at) => at && [across(at[0]) * width, at[1] * HEIGHT]);
  const states = {};
  for (const { limb, state } of statuses) {
    if (RANK.indexOf(state) > RANK.indexOf(states[limb])) states[limb] = state;
  }
  function point({ clientX, clientY, currentTarget }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
    const shares = [across(x / width), y / HEIGHT];
    if (Math.min(...shares) >= 0 && Math.max(...shares) <= 1) onPoint?.(shares);
  }
  return html`<svg class="skeleton ${onPoint ? "pointable" : ""}" viewBox="0 0 ${width} ${HEIGHT}" aria-hidden="true" onClick=${point}>
    ${Object.keys(LIMBS).map((limb) => limbLines(limb, points, states[limb]))}
  </svg>`;
}
