// When to send the next frame: so that it is ready just as the referee has judged the one before.

const FRAME_MS = 33;
const LONGEST_MS = 500;
const smoothed = (old, latest) => old + 0.2 * (Math.min(latest, LONGEST_MS) - old);

/** At most two are on their way, so no queue can build up. */
export function framePace() {
  let [onTheirWay, waitingSince, answerMs, encodeMs] = [0, 0, 0, 0];
  return {
    isDue: (now) => !onTheirWay || (onTheirWay === 1 && now - waitingSince > answerMs - encodeMs - FRAME_MS / 2),
    begun(now) {
      if (!onTheirWay++) waitingSince = now;
    },
    encoded(ms) {
      encodeMs = smoothed(encodeMs, ms);
    },
    answered(now) {
      answerMs = smoothed(answerMs, now - waitingSince);
      waitingSince = now;
      onTheirWay -= 1;
    },
  };
}
