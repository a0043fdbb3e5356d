// Waits for the camera's next frame, and encodes it.

import { video } from "./device.js";

const LONGEST_SIDE = 1280;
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

/** The frame as the camera saw it. Only the display is mirrored. */
export function captureJpeg(canvas) {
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
