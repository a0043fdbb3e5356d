// The buttons and keys that move about in a turn.

import { useKeys } from "../browser/keys.js";
import { html } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { callsOf } from "./saved-turn.js";

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];

export function PlaybackControls({ playback, lanes, card, onCard, speed, onSpeed, children }) {
  const { time, playing, broken, step, seek, toggle } = playback;
  const calls = callsOf(lanes);
  const now = calls.findIndex(([at, own]) => Math.abs(at - time) < 0.002 && own === card);
  const previous = now < 0 ? calls.findLast(([at]) => at < time) : calls[now - 1];
  const next = now < 0 ? calls.find(([at]) => at > time - 0.002) : calls[now + 1];
  function jump(call) {
    if (!call) return;
    playback.pause();
    seek(call[0]);
    onCard(call[1]);
  }
  const pace = (way) => onSpeed(SPEEDS[SPEEDS.indexOf(speed) + way] ?? speed);
  const nudge = (way) => (event) => (event.shiftKey ? seek(time + way) : step(way));
  useKeys({
    SPACE: toggle,
    ARROWLEFT: nudge(-1),
    ARROWRIGHT: nudge(1),
    P: () => jump(previous),
    N: () => jump(next),
    S: () => pace(-1),
    F: () => pace(1),
  });
  const button = (icon, label, action, disabled) => html`
    <${Button} variant="quiet round" repeats aria-label=${label} title=${label} disabled=${disabled} onClick=${action}>
      <${Icon} name=${icon} />
    <//>
  `;
  return html`<div class="playback-controls">
    ${button("previous", "Previous call", () => jump(previous), !previous)}
    ${button("back", "One frame back", () => step(-1))}
    <${Button} variant="round" repeats aria-label=${playing ? "Pause" : "Play"} disabled=${broken} onClick=${toggle}>
      <${Icon} name=${playing ? "pause" : "play"} />
    <//>
    ${button("on", "One frame on", () => step(1))} ${button("next", "Next call", () => jump(next), !next)}
    <strong class="clock">${time.toFixed(2)} s</strong>
    ${button("minus", "Slower", () => pace(-1), speed === SPEEDS[0])}
    <span class="speed">${speed}×</span>
    ${button("plus", "Faster", () => pace(1), speed === SPEEDS.at(-1))} ${children}
  </div>`;
}
