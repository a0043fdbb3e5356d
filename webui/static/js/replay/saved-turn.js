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

/** The referee's lanes, each card with its `outcome`: what the server makes of the host's rulings. */
export const withOutcomes = (lanes, { outcomes }) => ({
  ...lanes,
  cards: Object.fromEntries(Object.entries(lanes.cards).map(([card, call]) => [card, { ...call, outcome: outcomes[card] }])),
});

/** Where to look for a card's call, or null if there is nothing to see. */
export const momentOf = ({ outcome, at, forgiven }) => outcome?.at ?? at ?? forgiven?.at ?? outcome?.moment ?? null;

/** The times of the calls, each with its card. */
export const callsOf = (lanes) =>
  Object.entries(lanes.cards)
    .map(([card, call]) => [momentOf(call), card])
    .filter(([at]) => at !== null)
    .sort(([a], [b]) => a - b);
