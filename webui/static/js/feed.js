// Sends frames to the referee, and hands back its latest call.

import { postBytes } from "./api.js";
import { TROUBLE, camera, video } from "./camera.js";
import { useEffect, useState } from "./preact.js";

const LONGEST_SIDE = 1280;
const FROZEN_MS = 2500;
const FROZEN = "The picture is frozen.";

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** Resolves to false if the camera has stopped sending. */
function nextFrame() {
  if (!video.requestVideoFrameCallback) return pause(33).then(() => video.readyState > 1);
  return new Promise((done) => {
    const waiting = video.requestVideoFrameCallback(() => {
      clearTimeout(patience);
      done(true);
    });
    const patience = setTimeout(() => {
      video.cancelVideoFrameCallback(waiting);
      done(false);
    }, FROZEN_MS);
  });
}

/** The picture as the camera saw it. Only the display is mirrored. */
function snapshot(canvas) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const width = Math.round(video.videoWidth * scale);
  const height = Math.round(video.videoHeight * scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d", { willReadFrequently: true }).drawImage(video, 0, 0, width, height);
  // toBlob would wait for the page to be idle, which a busy laptop seldom is.
  const text = atob(canvas.toDataURL("image/jpeg", 0.85).split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** `trouble` is a sentence whenever the camera cannot judge. */
export function useFeed(path, active = true) {
  const { status } = camera.use();
  const [seen, setSeen] = useState({});
  const running = active && (status === "on" || status === "sample");

  useEffect(() => {
    if (!running) return;
    let stopped = false;
    const canvas = document.createElement("canvas");
    const tell = (news) => stopped || setSeen(news);
    async function send(jpeg) {
      try {
        const call = await postBytes(path, jpeg);
        if (call) tell({ call, trouble: call.frozen ? FROZEN : null });
      } catch (error) {
        tell({ trouble: error.message });
        await pause(1000);
      }
    }
    (async () => {
      // One frame is on its way while the next is awaited, so no queue can build up.
      let sending;
      while (!stopped) {
        const [fresh] = await Promise.all([nextFrame(), sending]);
        if (stopped) break;
        if (fresh && video.videoWidth) sending = send(snapshot(canvas));
        else tell({ trouble: FROZEN });
      }
    })();
    return () => {
      stopped = true;
      setSeen({});
    };
  }, [path, running, status]);

  return running ? seen : { trouble: TROUBLE[status] };
}
