// Sends the microphone's sound to the recording. Nothing else depends on it.

import { useEffect } from "../browser/preact.js";
import { store } from "../browser/store.js";
import { postBytes } from "../server/api.js";
import { captureTime } from "./capture.js";

/** Off, on, or one of the keys of MICROPHONE_TROUBLE. */
export const microphone = store("off");
export const MICROPHONE_TROUBLE = { refused: "the microphone was refused", missing: "no microphone could be opened" };

// A filter for noise would take the monkey noises out.
const WISH = { audio: { echoCancellation: true, noiseSuppression: false, channelCount: 1 } };
// The clocks are compared over this many pieces, since the audio's stands still when it is starved.
const COMPARED = 8;

async function open() {
  try {
    return await navigator.mediaDevices.getUserMedia(WISH);
  } catch (error) {
    microphone.set(["NotAllowedError", "SecurityError"].includes(error.name) ? "refused" : "missing");
    return null;
  }
}

const release = (stream) => stream?.getTracks().forEach((track) => track.stop());

/** Brings up the browser's question now, and not in the middle of a mime. */
export const tryMicrophone = () => open().then((stream) => stream && (release(stream), microphone.set("off")));

async function listen(path, signal) {
  const stream = await open();
  if (!stream || signal.aborted) return release(stream);
  const audio = new AudioContext();
  signal.addEventListener("abort", () => (release(stream), audio.close(), microphone.get() === "on" && microphone.set("off")));
  const [track] = stream.getAudioTracks();
  track.addEventListener("ended", () => microphone.set("missing"));
  await audio.audioWorklet.addModule(new URL("microphone-worklet.js", import.meta.url));
  const pieces = new AudioWorkletNode(audio, "pieces", { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" });
  const differences = [];
  let sending = Promise.resolve();
  pieces.port.onmessage = ({ data: { samples, ended } }) => {
    if (microphone.get() !== "on" && track.readyState === "live" && !signal.aborted) microphone.set("on");
    // A piece may have waited for a busy page, so the clocks are read now and not when it ended.
    differences.push(captureTime() / 1000 - audio.currentTime);
    const difference = Math.min(...differences.slice(-COMPARED));
    const captured = difference + ended - samples.length / audio.sampleRate - (track.getSettings().latency ?? 0);
    sending = sending.then(() => postBytes(`${path}?captured=${captured.toFixed(4)}&rate=${audio.sampleRate}`, samples)).catch(() => {});
  };
  audio.createMediaStreamSource(stream).connect(pieces);
}

// The last piece of a mime is still on its way when the screen changes.
const LINGER_MS = 400;

/** It is open only while this is on the screen. */
export function useMicrophone(path, wanted) {
  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    listen(path, leaving.signal).catch(() => leaving.signal.aborted || microphone.set("missing"));
    return () => setTimeout(() => leaving.abort(), LINGER_MS);
  }, [path, wanted]);
}
