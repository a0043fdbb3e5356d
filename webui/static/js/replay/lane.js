// One bar of stretches of time, each shaded by its state.

import { html } from "../browser/preact.js";

/** Gives the style that lays a stretch out between `start` and `end`. */
export function axis(start, end) {
  const share = (time) => Math.min(Math.max((100 * (time - start)) / (end - start || 1), 0), 100);
  return (from, to = from) => ({ left: `${share(from)}%`, width: `${share(to) - share(from)}%` });
}

export const Lane = ({ stretches, styleOf, variant = "", children }) => html`
  <div class="lane ${variant}" aria-hidden="true">
    ${stretches.map(([from, to, state]) => html`<span class=${state} style=${styleOf(from, to)}></span>`)} ${children}
  </div>
`;
