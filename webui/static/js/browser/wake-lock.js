// Keeps the screen on, since nobody touches it during a game.

import { useEffect } from "./preact.js";

function holdLock(signal) {
  const take = () =>
    document.hidden ||
    navigator.wakeLock.request("screen").then(
      (lock) => (signal.aborted ? lock.release() : signal.addEventListener("abort", () => lock.release())),
      () => {}, // It is refused on a low battery.
    );
  // A browser takes it back from a page that is hidden.
  document.addEventListener("visibilitychange", take, { signal });
  take();
}

/** A phone on plain HTTP has no such lock, but stays on for a video with sound. Safari's must not loop. */
function playSilence(signal) {
  const video = Object.assign(document.createElement("video"), { src: "/static/img/silence.mp4", playsInline: true, className: "silence" });
  video.setAttribute("aria-hidden", "true");
  if (navigator.audioSession) navigator.audioSession.type = "ambient"; // The guest's own music plays on.
  const play = () => document.hidden || video.play().catch(() => {});
  video.addEventListener("timeupdate", () => video.currentTime > 2 && (video.currentTime = 0));
  for (const type of ["click", "visibilitychange"]) document.addEventListener(type, play, { signal, capture: true });
  signal.addEventListener("abort", () => video.remove());
  document.documentElement.append(video);
  play();
}

export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    const leaving = new AbortController();
    (navigator.wakeLock ? holdLock : playSilence)(leaving.signal);
    return () => leaving.abort();
  }, [wanted]);
}
