// Sends frames to the referee, and hands back its latest call.

import { useEffect, useState } from "../browser/preact.js";
import { useSpokenAdvice } from "../browser/sound.js";
import { captureJpeg, captureTime, nextFrame, sleep } from "../camera/capture.js";
import { CAMERA_TROUBLE, FROZEN, HIDDEN, camera, reopenCamera, video, whyNoFrames } from "../camera/device.js";
import { postBytes } from "../server/api.js";

// One frame is encoded and sent while the one before it is judged. With no more, no queue can build up.
const ON_THEIR_WAY = 2;
const REOPEN_AFTER_MS = 7000;

/** The referee lowers it on a slow laptop. */
let longestSide = 1280;

/** `trouble` is a sentence whenever the camera cannot judge. */
export function useLiveCalls(path, active = true) {
  const { status } = camera.use();
  const [seen, setSeen] = useState({});
  const running = active && (status === "on" || status === "sample");
  // Nobody can read it on a page that is hidden.
  useSpokenAdvice(seen.trouble === HIDDEN && "The referee cannot see. Bring its page back.");

  useEffect(() => {
    if (!running) return;
    let stopped = false;
    let answered = 0;
    const tell = (next) => stopped || setSeen(next);
    async function send(captured) {
      try {
        const jpeg = await captureJpeg(longestSide);
        if (!jpeg || stopped) return;
        const call = await postBytes(`${path}?captured=${(captured / 1000).toFixed(4)}`, jpeg);
        if (captured < answered) return;
        if (!call) return tell((old) => (old.trouble ? {} : old));
        answered = captured;
        longestSide = call.longest_side ?? longestSide;
        tell({ call, trouble: call.frozen ? FROZEN : null });
      } catch (error) {
        tell({ trouble: error.code === "offline" ? "The referee is not answering." : error.message });
        await sleep(1000);
      }
    }
    (async () => {
      const sending = [];
      let workedAt = captureTime();
      while (!stopped) {
        const [fresh] = await Promise.all([nextFrame(), sending.length === ON_THEIR_WAY && sending.shift()]);
        if (stopped) break;
        if (fresh && video.videoWidth) {
          sending.push(send((workedAt = captureTime())));
          continue;
        }
        tell({ trouble: await whyNoFrames() });
        if (!document.hidden && captureTime() - workedAt < REOPEN_AFTER_MS) continue;
        workedAt = captureTime();
        if (!document.hidden && !stopped) reopenCamera();
      }
    })();
    return () => {
      stopped = true;
      setSeen({});
    };
  }, [path, running, status]);

  return running ? seen : { trouble: CAMERA_TROUBLE[status] };
}
