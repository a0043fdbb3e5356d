// A call, over and over in slow motion.

import { turnPath, usePlayback } from "../playback.js";
import { html, useEffect } from "../preact.js";
import { useAnswer } from "../shared.js";
import { Dialog } from "./controls.js";
import { Lanes } from "./lanes.js";
import { Monitor } from "./monitor.js";

const [BEFORE, AFTER, SPEED] = [0.8, 0.9, 0.3];

export const around = (at) => [at - BEFORE, at + AFTER];

export function SlowMotion({ name, card, title, onClose, children }) {
  const [turn] = useAnswer(turnPath(name));
  return html`<${Dialog} title=${title} look="wide slow-motion" onClose=${onClose}>
    ${turn ? html`<${Loop} turn=${turn} card=${card} />` : html`<p class="viewfinder">Rewinding…</p>`}
    <div class="row ends">
      <a class="button quiet" href="#/replay/${encodeURIComponent(name)}/${encodeURIComponent(card)}">Step through it</a>
      ${children}
    </div>
  <//>`;
}

function Loop({ turn, card }) {
  const call = turn.lanes.cards[card];
  const at = call.at ?? call.forgiven?.at ?? null;
  // With no drop to show, the whole turn is the evidence.
  const loop = at === null ? [turn.lanes.start, Infinity] : around(at);
  const playback = usePlayback(turn, { speed: at === null ? 1 : SPEED, loop });
  useEffect(() => {
    playback.seek(loop[0]);
    playback.play();
  }, []);
  const shown = call.forgiven ? { ...call, ...call.forgiven } : call;
  return html`
    <${Monitor} turn=${turn} calls=${[shown]} playback=${playback} mirrored />
    <${Lanes} lanes=${{ ...turn.lanes, cards: { [card]: call } }} time=${playback.time} onSeek=${playback.seek} />
  `;
}
