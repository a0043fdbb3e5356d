// A score tile's face: its number, its fruit, an arrow on each side that it can go, and any badge.

import { html } from "../../../browser/preact.js";

const FRUIT_SHAPES = {
  banana: () => html`<path d="M70 22 68 6l12-1 1 18z" fill="#8a5a2b" />
    <path d="M70 19C66 48 44 66 8 64l-2 9c22 28 84 24 87-32 0-9-5-18-12-21z" fill="#ffc400" />`,
  mango: () => html`<path d="M58 20C24 14 4 44 10 70c3 14-2 18 4 22 12 6 44 4 62-16 20-22 12-50-18-56z" fill="#ff5a36" />
    <path d="M56 24C58 6 78 0 96 6 90 22 72 30 56 24z" fill="#35b558" />`,
  coconut: () => html`<circle cx="50" cy="52" r="43" fill="#7a4520" /><ellipse cx="50" cy="40" rx="33" ry="22" fill="#fff" />`,
  fig: () => html`<path d="M43 6h14c0 28 36 32 36 60 0 20-20 29-43 29S7 86 7 66C7 38 43 34 43 6z" fill="#7b3fc4" />
    <path d="M38 48c-10 12-11 24-6 34M62 48c10 12 11 24 6 34" fill="none" stroke="#e4d3ff" stroke-width="6" />`,
};
const MARKS = {
  grow: "M12 21V11M12 13C12 7 8 5 4 5c0 5 3 8 8 8M12 11c0-4 3-7 8-7 0 4-3 7-8 7",
  prune: "M7 3l9 13M17 3L8 16M6.5 15.5a2.7 2.7 0 1 0 .1 0M17.5 15.5a2.7 2.7 0 1 0 .1 0",
  lengthen: "M12 3c-6 5 5 7 0 17M6 15l6 6 6-6",
  shorten: "M12 21c-6-5 5-7 0-17M6 9l6-6 6 6",
  peek: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 11v2",
  reveal: "M12 8a4 4 0 1 0 .1 0M12 2v1M12 21v1M2 12h1M21 12h1M5 5l.7.7M19 19l-.7-.7M5 19l.7-.7M19 5l-.7.7",
};
const ARROW_DEGREES = { up: 0, right: 90, down: 180, left: 270 };

export const Fruit = ({ name }) => html`<svg class="fruit ${name}-tile" viewBox="-18 -18 136 136" aria-hidden="true">${FRUIT_SHAPES[name]()}</svg>`;

const Disc = ({ name }) => html`<g class="emblem"><circle cx="12" cy="12" r="15.5" /><path d=${MARKS[name]} /></g>`;

export const Badge = ({ name }) => html`<svg viewBox="-5 -5 34 34" aria-hidden="true"><${Disc} name=${name} /></svg>`;

/** With no tile it is a tile's back. One that is `secret` lies face down, but is known to this player. */
export function TileFace({ tile, secret }) {
  if (!tile) {
    return html`<svg class="face back" viewBox="0 0 100 100" aria-hidden="true">
      <rect x="3" y="3" width="94" height="94" rx="16" />
      <path d="M24 76C20 40 44 22 78 22c0 34-18 58-54 54zM22 78l36-36" />
    </svg>`;
  }
  return html`<svg class="face ${tile.fruit}-tile ${secret ? "secret-face" : ""}" viewBox="0 0 100 100" aria-hidden="true">
    <rect x="3" y="3" width="94" height="94" rx="16" />
    ${tile.ways.map((way) => html`<path class="way-arrow" d="M50 9l14 15H36z" transform="rotate(${ARROW_DEGREES[way]} 50 50) ${ARROW_DEGREES[way] % 180 ? "translate(7.5 1) scale(.85 .72)" : ""}" />`)}
    <text x="35" y="67">${tile.number}</text>
    <g class="fruit" transform="translate(48 33) scale(.33)">${FRUIT_SHAPES[tile.fruit]()}</g>
    ${tile.badge && html`<g transform="translate(71 0) scale(1.2)"><${Disc} name=${tile.badge} /></g>`}
  </svg>`;
}
