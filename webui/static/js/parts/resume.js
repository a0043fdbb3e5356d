// The way back to a game that the host has stepped out of.

import { html } from "../preact.js";
import { shared } from "../shared.js";

/** The route of the table that this page last showed. */
export const lastTable = shared(null);

export function Resume() {
  const route = lastTable.use();
  return route && html`<a class="button" href="#/${route}">Back to the game</a>`;
}
