// Finds things in a saved turn: its address, the frame at a time, and its calls.

// Containers round a frame's time.
const ROUNDING = 0.0006;

/** The last index whose time is not after `time`. */
export function indexAt(times, time) {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time + ROUNDING) low = middle;
    else high = middle - 1;
  }
  return low;
}

export const turnPath = (name) => `turns/${encodeURIComponent(name)}`;

const [BEFORE, AFTER] = [0.8, 0.9];

/** The stretch to loop, to show a call at this time. */
export const stretchAround = (at) => [at - BEFORE, at + AFTER];

/** The times of the calls, each with its card. */
export const callsOf = (lanes) =>
  Object.entries(lanes.cards)
    .map(([card, { at, forgiven }]) => [at ?? forgiven?.at ?? null, card])
    .filter(([at]) => at !== null)
    .sort(([a], [b]) => a - b);
