// One time axis: a lane for each card, and a plot of one measure against its thresholds.

import { indexAt } from "../playback.js";
import { html, useRef } from "../preact.js";
import { amount, capital } from "../words.js";

const DRAG_PIXELS = 6;

/** Gives the style that puts a stretch in its place between `start` and `end`. */
export function axis(start, end) {
  const share = (time) => Math.min(Math.max((100 * (time - start)) / (end - start || 1), 0), 100);
  return (from, to = from) => ({ left: `${share(from)}%`, width: `${share(to) - share(from)}%` });
}

export const Lane = ({ stretches, place, look = "", children }) => html`
  <div class="lane ${look}" aria-hidden="true">
    ${stretches.map(([from, to, state]) => html`<span class=${state} style=${place(from, to)}></span>`)} ${children}
  </div>
`;

/** A click seeks. A drag seeks too, and marks out a stretch if there is an `onStretch`. */
function useScrubbing({ start, end }, onSeek, onStretch) {
  const began = useRef(null);
  function timeOf({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return start + (end - start) * Math.min(Math.max((clientX - left) / width, 0), 1);
  }
  return (
    onSeek && {
      onPointerDown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        began.current = { x: event.clientX, time: timeOf(event) };
        onSeek(timeOf(event));
        onStretch?.(null);
      },
      onPointerMove(event) {
        if (!began.current || !event.buttons) return;
        onSeek(timeOf(event));
        if (Math.abs(event.clientX - began.current.x) < DRAG_PIXELS) return;
        onStretch?.([began.current.time, timeOf(event)].sort((a, b) => a - b));
      },
      onPointerUp: () => (began.current = null),
    }
  );
}

export function Lanes({ lanes, card, onCard, condition, onCondition, time, onSeek, stretch, onStretch, labels = {} }) {
  const place = axis(lanes.start, lanes.end);
  const scrubbing = useScrubbing(lanes, onSeek, onStretch);
  const cursor = onSeek && html`<i class="cursor" style=${{ left: place(time).left }}></i>`;
  const call = lanes.cards[card];
  const shown = call && (call.conditions.find(({ name }) => name === condition) ?? culprit(call));
  return html`<section class="lanes">
    ${Object.entries(lanes.cards).map(
      ([id, one]) => html`
        <button type="button" class="name" aria-pressed=${String(id === card)} onClick=${() => onCard?.(id)}>${one.name}</button>
        <div class="track" data-card=${id} data-verdict=${one.verdict} onMouseDown=${() => onCard?.(id)} ...${scrubbing}>
          <${Lane} stretches=${one.timeline} place=${place} />
          ${labels[id]?.length > 0 && html`<${Lane} stretches=${labels[id]} place=${place} look="labels" />`}
          ${lanes.stops.map(([at, forgiving]) => html`<i class="stop" style=${place(at - forgiving, at)}></i>`)}
          ${one.at !== null && html`<i class="flag" style=${{ left: place(one.at).left }}>✕</i>`}
          ${id === card && stretch && html`<i class="stretch" style=${place(...stretch)}></i>`} ${cursor}
        </div>
      `,
    )}
    ${shown &&
    html`
      <div class="measure">
        ${call.conditions.length > 1
          ? html`<select aria-label="Measure" value=${shown.name} onChange=${(event) => onCondition(event.target.value)}>
              ${call.conditions.map(({ name, says }) => html`<option value=${name}>${capital(says)}</option>`)}
            </select>`
          : html`<span>${capital(shown.says)}</span>`}
        <strong>${reading(shown, indexAt(lanes.plotted, time))}</strong>
      </div>
      <div class="track plot" ...${scrubbing}><${Plot} lanes=${lanes} condition=${shown} />${cursor}</div>
    `}
    <p class="key">
      ${["held", "broken", "unseen"].map((state) => html`<span><${Lane} stretches=${[[0, 1, state]]} place=${axis(0, 1)} />${state}</span>`)}
      ${lanes.stops.some(([, forgiving]) => forgiving) && html`<span><i class="stop"></i>just before a stop: a new break is forgiven</span>`}
      ${onStretch && html`<span>Drag along a lane to label it.</span>`}
    </p>
  </section>`;
}

const culprit = (call) =>
  call.conditions.find(({ says }) => says === (call.forgiven ?? call).reason) ?? call.conditions[0];

const reading = (condition, index) =>
  condition.values[index] === null ? "unseen" : amount(condition.values[index], condition);

const curves = new WeakMap();

/** In the measure's own units, so that it stands when the thresholds move. */
function curveOf({ plotted }, values) {
  if (!curves.has(values)) {
    const steps = values.map((value, n) => (value === null ? "" : `${(values[n - 1] ?? null) === null ? "M" : "L"}${(plotted[n] - plotted[0]).toFixed(3)} ${-value}`));
    const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
    const extremes = sorted.length ? [0.01, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]) : [];
    curves.set(values, { path: steps.join(""), extremes });
  }
  return curves.get(values);
}

function Plot({ lanes, condition }) {
  const { enter, stay, want, values, degrees } = condition;
  const { path, extremes } = curveOf(lanes, values);
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...extremes, enter, stay));
  const room = Math.max(0.2 * (most - least), degrees ? 5 : 0.06);
  const [top, height] = [most + room, most - least + 2 * room];
  const below = (value) => `${(100 * (top - value)) / height}%`;
  const failing = want === "at least" ? { top: below(stay), bottom: 0 } : { top: 0, height: below(stay) };
  const box = [lanes.start - lanes.plotted[0], -top, lanes.end - lanes.start || 1, height];
  return html`
    <i class="failing" style=${failing}></i>
    <i class="threshold enter" style=${{ top: below(enter) }}></i>
    <i class="threshold" style=${{ top: below(stay) }}></i>
    <svg viewBox=${box.join(" ")} preserveAspectRatio="none" role="img" aria-label="The measure over time"><path d=${path} /></svg>
    <small class=${want === "at least" ? "low" : "high"}>
      breaks ${want === "at least" ? "under" : "over"} ${amount(stay, condition)}, and is back at ${amount(enter, condition)}
    </small>
  `;
}
