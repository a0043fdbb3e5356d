// Counts down to the tie-break, on the big screen and on a phone.

import { useEffect, useState } from "../../browser/preact.js";

/** The tie-break's countdown: null until the host starts it, then 3, 2, 1, and 0 for go. */
export function useRaceCountdown({ race_in: wait, received }) {
  const [, redraw] = useState(0);
  const left = wait === null ? null : Math.max(wait - (performance.now() - received) / 1000, 0);
  useEffect(() => {
    const next = left && setTimeout(() => redraw(performance.now()), 1000 * (left % 1 || 1) + 1);
    return () => clearTimeout(next);
  });
  return left && Math.ceil(left);
}
