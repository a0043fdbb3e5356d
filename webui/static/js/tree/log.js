import { html } from "../preact.js";
import { eventWords } from "./words.js";

const OPENINGS = ["spend", "fall", "walk", "pass"];

/** The last few moves, a line each, with the newest first. */
export function recent(view) {
  const lines = [];
  for (const event of view.news) {
    if (OPENINGS.includes(event.what)) lines.unshift([]);
    lines[0]?.push(eventWords(view, event));
  }
  return [...new Set(lines.map((words) => words.join(" ")))];
}

export const Log = ({ view }) => html`<ol class="log" aria-label="The last moves">${recent(view).map((line) => html`<li>${line}</li>`)}</ol>`;
