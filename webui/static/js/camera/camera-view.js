// The live video, with the Gorilla's skeleton and a caption over it.

import { html, useLayoutEffect, useRef } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Monkey } from "../drawing/monkey.js";
import { drawSkeleton } from "../drawing/skeleton.js";
import { camera, chooseCamera, resumeVideo, video } from "./device.js";

/** It is mirrored. With no video, `cards` are shown held by a monkey instead. */
export function CameraView({ judging, cards, caption, good, onPoint, children }) {
  const { status } = camera.use();
  const holder = useRef();
  const canvas = useRef();
  const showing = status === "on" || status === "sample";

  useLayoutEffect(() => {
    holder.current.append(video);
    resumeVideo();
  }, []);
  useLayoutEffect(() => {
    const width = Math.round((720 * video.videoWidth) / video.videoHeight) || 1280;
    if (canvas.current.width !== width) canvas.current.width = width;
    drawSkeleton(canvas.current, judging.call?.joints, Object.values(judging.call?.cards ?? {}));
  }, [judging.call]);

  function point({ offsetX, offsetY, currentTarget: { clientWidth, clientHeight, width, height } }) {
    const scale = Math.min(clientWidth / width, clientHeight / height);
    const x = 0.5 - (offsetX - clientWidth / 2) / (width * scale);
    const y = 0.5 + (offsetY - clientHeight / 2) / (height * scale);
    if (Math.min(x, y) >= 0 && Math.max(x, y) <= 1) onPoint?.([x, y]);
  }

  return html`<div class="video-box ${showing ? "" : "no-video"}">
    <div ref=${holder}></div>
    <canvas ref=${canvas} height="720" class=${onPoint ? "pointable" : ""} onClick=${point}></canvas>
    ${!showing && html`<${Monkey} cards=${cards} variant="stand-in" />`}
    ${status === "asking" && html`<p class="trouble" role="status">Waiting for the camera…</p>`}
    ${judging.trouble &&
    html`<p class="trouble" role="alert">
      <span>${judging.trouble} People judge until the camera is back.</span>
      <${Button} onClick=${() => chooseCamera(true)}>Try the camera<//>
    </p>`}
    ${caption && html`<p class="caption ${good ? "good" : ""}" role="status">${caption}</p>`} ${children}
  </div>`;
}
