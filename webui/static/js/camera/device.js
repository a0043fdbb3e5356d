// The one video element that frames come from: a camera, or the sample clip in its place.

import { savedStore, store } from "../browser/store.js";

export const video = Object.assign(document.createElement("video"), {
  muted: true,
  playsInline: true,
  loop: true,
});

/** `status` is off, asking, on, sample, or one of the keys of TROUBLE. */
export const camera = store({ status: "off", devices: [], device: "" });
const favourite = savedStore("camera", "");

export const CAMERA_TROUBLE = {
  refused: "The camera was refused. Allow it from the icon in the address bar.",
  missing: "No camera was found.",
  busy: "The camera is busy. Close other programs that use it.",
  unplugged: "The camera was unplugged.",
  declined: "The camera is switched off.",
};
const CAUSES = { NotAllowedError: "refused", SecurityError: "refused", NotReadableError: "busy" };

let attempt = 0;
const updateCamera = (changes) => camera.set({ ...camera.get(), ...changes });

export function closeCamera(status = "off") {
  attempt += 1;
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  video.srcObject = null;
  video.removeAttribute("src");
  updateCamera({ status });
}

export async function openCamera(chosen) {
  closeCamera("asking");
  if (chosen) favourite.set(chosen);
  const mine = attempt;
  const deviceId = chosen ? { exact: chosen } : favourite.get() || undefined;
  try {
    const wish = { deviceId, width: 1280, height: 720, frameRate: 30 };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wish });
    const [track] = stream.getVideoTracks();
    if (mine !== attempt) return track.stop();
    track.addEventListener("ended", () => mine === attempt && closeCamera("unplugged"));
    video.srcObject = stream;
    resumeVideo();
    updateCamera({ status: "on", device: track.getSettings().deviceId });
  } catch (error) {
    if (mine === attempt) updateCamera({ status: CAUSES[error.name] ?? "missing" });
  }
  const all = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
  updateCamera({ devices: all.filter((device) => device.kind === "videoinput" && device.deviceId) });
}

/** Opens the camera, unless it is open already or the host has had their say. */
export function needCamera() {
  if (["off", "sample"].includes(camera.get().status)) openCamera();
}

export function playSample() {
  closeCamera("sample");
  video.src = "/sample.mp4";
  resumeVideo();
}

/** A video pauses whenever it is taken out of the page. */
export function resumeVideo() {
  if (video.srcObject || video.getAttribute("src")) video.play().catch(() => {});
}

navigator.mediaDevices?.addEventListener("devicechange", () => {
  if (["unplugged", "missing"].includes(camera.get().status)) openCamera();
});
