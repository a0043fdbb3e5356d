// A tile for each card, readable from across the room. State is never shown by colour alone.

import { html, useLayoutEffect, useRef } from "../preact.js";
import { jingle, say } from "../sound.js";
import { capital } from "../words.js";
import { Icon } from "./controls.js";
import { Monkey } from "./pictures.js";

const CAPTION_MS = 5000;
const STATES = {
  waiting: ["dots", "Strike the pose"],
  held: ["tick", "Held"],
  slipping: ["alert", "Slipping!"],
  dropped: ["cross", "Dropped"],
  unseen: ["query", "Unseen"],
  paused: ["pause", "Paused"],
  resting: ["pause", "Resting"],
  table: ["people", "People judge"],
};

export function Tile({ id, name, state, grace = 0, reason, note, children }) {
  const [icon, word] = STATES[state];
  return html`<li class="tile ${state}" data-card=${id} data-state=${state}>
    <${Monkey} cards=${[id]} mood=${state === "dropped" ? "oops" : "happy"} />
    <div>
      <strong>${name}</strong>
      <span class="state"><${Icon} name=${icon} />${word}${note && html`<small>${note}</small>`}</span>
      ${reason && html`<span class="reason">${capital(reason)}</span>`}
    </div>
    ${children}
    <span class="grace" style=${{ "--left": state === "slipping" ? 1 - grace : 0 }}></span>
  </li>`;
}

export const Tiles = ({ children }) =>
  html`<ul class="tiles ${children.length > 3 ? "many" : ""}">${children}</ul>`;

/** Sounds and speaks each drop once. Returns the latest for a few seconds, as a caption. */
export function useDropCalls(tiles) {
  const called = useRef([]);
  const calledAt = useRef(0);
  const dropped = Object.keys(tiles ?? {}).filter((card) => tiles[card].state === "dropped");
  const fresh = dropped.filter((card) => !called.current.includes(card));
  if (tiles) called.current = [...called.current.filter((card) => dropped.includes(card)), ...fresh];
  if (fresh.length) calledAt.current = performance.now();
  const latest = performance.now() - calledAt.current < CAPTION_MS && tiles?.[called.current.at(-1)];
  useLayoutEffect(() => {
    if (fresh.length) jingle("drop");
    for (const card of fresh) say(`Dropped! ${tiles[card].reason}`);
  }, [called.current.join()]);
  return latest && `${capital(latest.reason)}!`;
}
