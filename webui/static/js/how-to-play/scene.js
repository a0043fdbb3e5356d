// A small stage, 100 wide and 75 high, on which things are placed and come in on cue.

import { html } from "../browser/preact.js";

/** `scenery` is SVG, drawn behind the children. */
export const Scene = ({ label, scenery, children }) => html`<div class="scene" role="img" aria-label=${label}>
  <svg class="scenery" viewBox="0 0 100 75">${scenery}</svg>
  ${children}
</div>`;

/**
 * `x` and `y` are the middle of its foot. It comes in at `from` seconds, and goes at `until`.
 * With reduced motion only what never goes is shown, so that must tell the story by itself.
 */
export function Prop({ x, y, width, from, until, variant = "", children }) {
  const style = { "--x": x, "--y": y, "--width": width, "--from": `${from ?? 0}s`, "--until": `${until ?? 0}s` };
  return html`<div class="prop ${until ? "goes" : ""}" style=${style}>
    <div class=${from === undefined ? "" : "comes"}><div class=${variant}>${children}</div></div>
  </div>`;
}
