// One measure over time, against its thresholds.

import { html } from "../browser/preact.js";
import { amount, breakingPoint } from "../text/format.js";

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

export function MeasurePlot({ lanes, condition }) {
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
      breaks ${breakingPoint(condition)}, and is back at ${amount(enter, condition)}
    </small>
  `;
}
