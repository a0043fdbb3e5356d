// A call, over and over in slow motion.

import { html, useEffect } from "../browser/preact.js";
import { Dialog } from "../controls/dialog.js";
import { useAnswer } from "../server/answers.js";
import { usePlayback } from "./playback.js";
import { momentOf, stretchAround, turnPath, withOutcomes } from "./saved-turn.js";
import { Timeline } from "./timeline.js";
import { TurnVideo } from "./turn-video.js";

const SPEED = 0.3;

export function SlowMotion({ name, card, title, onClose, children }) {
  const [turn] = useAnswer(turnPath(name));
  return html`<${Dialog} title=${title} variant="wide slow-motion" onClose=${onClose}>
    ${turn ? html`<${Loop} turn=${turn} card=${card} />` : html`<p class="video-box">Rewinding…</p>`}
    <div class="row ends">
      <a class="button quiet" href="#/replay/${encodeURIComponent(name)}/${encodeURIComponent(card)}">Step through it</a>
      ${children}
    </div>
  <//>`;
}

function Loop({ turn, card }) {
  const call = withOutcomes(turn.lanes, turn.review).cards[card];
  const at = momentOf(call);
  // With no drop to show, the whole turn is the evidence.
  const loop = at === null ? [turn.lanes.start, turn.review.end ?? Infinity] : stretchAround(at);
  const playback = usePlayback(turn, { speed: at === null ? 1 : SPEED, loop });
  useEffect(() => {
    playback.seek(loop[0]);
    playback.play();
  }, []);
  // A break that was forgiven is shown as the drop that it would have been.
  const shown = call.forgiven && !call.outcome?.ruled ? { ...call, ...call.forgiven, outcome: null } : call;
  return html`
    <${TurnVideo} turn=${turn} calls=${[shown]} playback=${playback} mirrored />
    <${Timeline} lanes=${{ ...turn.lanes, cards: { [card]: call } }} time=${playback.time} onSeek=${playback.seek} ended=${turn.review.end} />
  `;
}
