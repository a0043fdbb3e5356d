// Cheers a wobble that was saved.

import { useLayoutEffect, useRef } from "../browser/preact.js";
import { jingle } from "../browser/sound.js";

const CAPTION_MS = 1800;
const CHEERS = ["Saved!", "What a save!", "Still holding!"];

/** Returns a caption for a moment after each. */
export function useSaveCalls(statuses) {
  const last = useRef({ counts: null, at: -Infinity, cheers: 0 }).current;
  if (statuses) {
    const saved = last.counts && Object.entries(statuses).some(([card, { saves }]) => saves > (last.counts[card] ?? 0));
    if (saved) Object.assign(last, { at: performance.now(), cheers: last.cheers + 1 });
    last.counts = Object.fromEntries(Object.entries(statuses).map(([card, { saves }]) => [card, saves ?? last.counts?.[card]]));
  }
  useLayoutEffect(() => void (last.cheers && jingle("save")), [last.cheers]);
  return performance.now() - last.at < CAPTION_MS && CHEERS[(last.cheers - 1) % CHEERS.length];
}
