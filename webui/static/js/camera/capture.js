// Waits for the camera's next frame, and encodes it.

import { video } from "./device.js";

const FROZEN_MS = 2500;

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** Resolves to false if the camera has stopped sending. */
export function nextFrame() {
  if (!video.requestVideoFrameCallback) return sleep(33).then(() => video.readyState > 1);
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
