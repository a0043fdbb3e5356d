// One time axis: a lane for each card, and a plot of one measure against its thresholds.

import { html, useRef } from "../browser/preact.js";
import { amount, capital, seconds } from "../text/format.js";
import { Lane, axis } from "./lane.js";
import { MeasurePlot } from "./measure-plot.js";
import { indexAt } from "./saved-turn.js";

const DRAG_PIXELS = 6;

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

export function Timeline({ lanes, card, onCard, condition, onCondition, time, onSeek, stretch, onStretch, labels = {}, ended = null }) {
  const styleOf = axis(lanes.start, lanes.end);
  const scrubbing = useScrubbing(lanes, onSeek, onStretch);
  const cursor = onSeek && html`<i class="cursor" style=${{ left: styleOf(time).left }}></i>`;
  const call = lanes.cards[card];
  const shown = call && (call.conditions.find(({ name }) => name === condition) ?? failedCondition(call));
  return html`<section class="timeline">
    ${Object.entries(lanes.cards).map(
      ([id, one]) => html`
        <button type="button" class="name" aria-pressed=${String(id === card)} onClick=${() => onCard?.(id)}>${one.name}</button>
        <div class="track" data-card=${id} data-verdict=${(one.outcome ?? one).verdict} onMouseDown=${() => onCard?.(id)} ...${scrubbing}>
          <${Lane} stretches=${one.timeline} styleOf=${styleOf} />
          ${labels[id]?.length > 0 && html`<${Lane} stretches=${labels[id]} styleOf=${styleOf} variant="labels" />`}
          ${lanes.stops.map(([at, forgiving]) => html`<i class="stop" style=${styleOf(at - forgiving, at)}></i>`)}
          ${ended !== null && html`<i class="ended" style=${styleOf(ended, lanes.end)}></i>`}
          <${Flag} call=${one} styleOf=${styleOf} />
          ${id === card && stretch && html`<i class="stretch" style=${styleOf(...stretch)}></i>`} ${cursor}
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
      <div class="track plot" ...${scrubbing}><${MeasurePlot} lanes=${lanes} condition=${shown} />${cursor}</div>
    `}
    <p class="key">
      ${["held", "broken", "unseen"].map((state) => html`<span><${Lane} stretches=${[[0, 1, state]]} styleOf=${axis(0, 1)} />${state}</span>`)}
      ${lanes.stops.some(([, forgiving]) => forgiving) && html`<span><i class="stop"></i>just before a stop: a new break is forgiven</span>`}
      ${ended !== null && html`<span><i class="ended"></i>after the turn ended, at ${seconds(ended)}</span>`}
      ${onStretch && html`<span>Drag along a lane to label it.</span>`}
    </p>
  </section>`;
}

/** A cross where the card dropped, or a tick on a drop that did not stand. */
function Flag({ call, styleOf }) {
  const { verdict, at } = call.outcome ?? call;
  const [time, sign] = at === null && verdict !== "dropped" ? [call.at, "✓"] : [at, "✕"];
  return time !== null && html`<i class="flag" style=${{ left: styleOf(time).left }}>${sign}</i>`;
}

const failedCondition = (call) =>
  call.conditions.find(({ name }) => name === call.condition) ?? call.conditions[0];

const reading = (condition, index) =>
  condition.values[index] === null ? "unseen" : amount(condition.values[index], condition);
