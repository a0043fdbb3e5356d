// The way back to a game that the host has stepped out of.

import { html } from "../browser/preact.js";
import { lastTable } from "../server/table.js";

export function BackToGame() {
  const route = lastTable.use();
  return route && html`<a class="button" href="#/${route}">${route.startsWith("my-box") ? "Back to my box" : "Back to the game"}</a>`;
}
