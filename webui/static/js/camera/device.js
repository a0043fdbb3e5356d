// The one video element that frames come from: a camera, or the sample clip in its place.

import { savedStore, store } from "../browser/store.js";
import { complain } from "../controls/notice.js";
import { get, post } from "../server/api.js";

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

export const FROZEN = "The picture is frozen.";
const RETRY_MS = 1000;

let attempt = 0;
const updateCamera = (changes) => camera.set({ ...camera.get(), ...changes });

export function closeCamera(status = "off") {
  attempt += 1;
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  video.srcObject = null;
  video.removeAttribute("src");
  updateCamera({ status });
}

async function openCamera(chosen) {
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

/** The host's own say, which the server keeps. */
export function chooseCamera(on, device) {
  if (on) openCamera(device);
  else closeCamera("declined");
  return post("lobby/camera", { on }).catch(complain);
}

/** Opens the camera, unless it is open already or the host plays without it. */
export function needCamera() {
  if (!["off", "sample", "declined"].includes(camera.get().status)) return;
  const mine = attempt;
  const follow = (lobby) => mine === attempt && (lobby.camera ? openCamera() : closeCamera("declined"));
  get("lobby").then(follow, () => setTimeout(() => mine === attempt && needCamera(), RETRY_MS));
}

/** Why no frame has come for a while. A camera that is pulled out does not always say so. */
export async function whyNoFrames() {
  if (document.hidden) return "This page is hidden, so it gets no pictures.";
  const track = video.srcObject?.getVideoTracks()[0];
  const all = await navigator.mediaDevices?.enumerateDevices().catch(() => null);
  const { device, devices } = camera.get();
  const listed = (some) => some.some(({ deviceId }) => deviceId === device);
  if (track && (track.readyState === "ended" || (all && listed(devices) && !listed(all)))) {
    closeCamera("unplugged");
    return CAMERA_TROUBLE.unplugged;
  }
  return track?.muted || video.readyState < 2 ? "The camera is sending no picture." : FROZEN;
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
