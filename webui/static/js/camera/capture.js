// Waits for the camera's next frame, and encodes it.

import { video } from "./device.js";

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

// WebKit has the callback, but never calls it when it draws without a graphics card.
let callbacksWork = false;

/** Calls back at each of the camera's frames, with how many there have been since the last call. */
export function watchFrames(onFrame, signal) {
  let counted, waiting;
  function watch() {
    waiting = video.requestVideoFrameCallback?.((_, { presentedFrames }) => {
      callbacksWork = true;
      watch();
      onFrame(Math.max(presentedFrames - (counted ?? presentedFrames), 1));
      counted = presentedFrames;
    });
  }
  watch();
  const playing = () => video.readyState > 1 && !video.paused && !document.hidden;
  const ticking = setInterval(() => (callbacksWork ? clearInterval(ticking) : playing() && onFrame(1)), 33);
  signal.addEventListener("abort", () => (clearInterval(ticking), video.cancelVideoFrameCallback?.(waiting)));
}

/** When the frame now on show was grabbed, in milliseconds. Encoding and sending it take an uneven time. */
export const captureTime = () => performance.timeOrigin + performance.now();

let encoder;
const encoding = [];

function startEncoder() {
  const worker = new Worker(new URL("encoder.js", import.meta.url));
  worker.onmessage = ({ data }) => encoding.shift()(data);
  // Its script could not be fetched, so the next frame starts another.
  worker.onerror = () => ((encoder = null), encoding.splice(0).forEach((done) => done(null)));
  return worker;
}

/** The frame as the camera saw it, or null if it has just gone. Only the display is mirrored. */
export async function captureJpeg(longestSide) {
  const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  try {
    // A VideoFrame is passed on as it is. A bitmap has to be converted on this thread.
    const picture = window.VideoFrame ? new VideoFrame(video, { timestamp: 0 }) : await createImageBitmap(video);
    (encoder ??= startEncoder()).postMessage({ picture, width, height }, [picture]);
  } catch {
    return null;
  }
  return new Promise((done) => encoding.push(done));
}
