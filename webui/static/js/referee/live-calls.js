// Sends frames to the referee, and hands back its latest call.

import { useEffect, useState } from "../browser/preact.js";
import { captureJpeg, captureTime, nextFrame, sleep } from "../camera/capture.js";
import { CAMERA_TROUBLE, FROZEN, camera, video, whyNoFrames } from "../camera/device.js";
import { postBytes } from "../server/api.js";

/** `trouble` is a sentence whenever the camera cannot judge. */
export function useLiveCalls(path, active = true) {
  const { status } = camera.use();
  const [seen, setSeen] = useState({});
  const running = active && (status === "on" || status === "sample");

  useEffect(() => {
    if (!running) return;
    let stopped = false;
    const canvas = document.createElement("canvas");
    const tell = (next) => stopped || setSeen(next);
    async function send(jpeg, captured) {
      try {
        const call = await postBytes(`${path}?captured=${(captured / 1000).toFixed(4)}`, jpeg);
        if (call) tell({ call, trouble: call.frozen ? FROZEN : null });
        else tell((old) => (old.trouble ? {} : old));
      } catch (error) {
        tell({ trouble: error.code === "offline" ? "The referee is not answering." : error.message });
        await sleep(1000);
      }
    }
    (async () => {
      // One frame is on its way while the next is awaited, so no queue can build up.
      let sending;
      while (!stopped) {
        const [fresh] = await Promise.all([nextFrame(), sending]);
        if (stopped) break;
        const captured = captureTime();
        if (fresh && video.videoWidth) sending = send(captureJpeg(canvas), captured);
        else tell({ trouble: await whyNoFrames() });
      }
    })();
    return () => {
      stopped = true;
      setSeen({});
    };
  }, [path, running, status]);

  return running ? seen : { trouble: CAMERA_TROUBLE[status] };
}
