import { camera, openCamera, resume, video } from "../camera.js";
import { html, useLayoutEffect, useRef } from "../preact.js";
import { Button } from "./controls.js";
import { Monkey } from "./pictures.js";
import { drawSkeleton } from "./skeleton.js";

/** The large mirrored picture. With no picture, `cards` are shown held by a monkey instead. */
export function Viewfinder({ feed, cards, caption, good, onPoint, children }) {
  const { status } = camera.use();
  const holder = useRef();
  const canvas = useRef();
  const showing = status === "on" || status === "sample";

  useLayoutEffect(() => {
    holder.current.append(video);
    resume();
  }, []);
  useLayoutEffect(() => {
    const width = Math.round((720 * video.videoWidth) / video.videoHeight) || 1280;
    if (canvas.current.width !== width) canvas.current.width = width;
    drawSkeleton(canvas.current, feed.call?.joints, Object.values(feed.call?.cards ?? {}));
  }, [feed.call]);

  function point({ offsetX, offsetY, currentTarget: { clientWidth, clientHeight, width, height } }) {
    const scale = Math.min(clientWidth / width, clientHeight / height);
    const x = 0.5 - (offsetX - clientWidth / 2) / (width * scale);
    const y = 0.5 + (offsetY - clientHeight / 2) / (height * scale);
    if (Math.min(x, y) >= 0 && Math.max(x, y) <= 1) onPoint?.([x, y]);
  }

  return html`<div class="viewfinder ${showing ? "" : "blind"}">
    <div ref=${holder}></div>
    <canvas ref=${canvas} height="720" class=${onPoint ? "pointable" : ""} onClick=${point}></canvas>
    ${!showing && html`<${Monkey} cards=${cards} look="stand-in" />`}
    ${status === "asking" && html`<p class="trouble" role="status">Waiting for the camera…</p>`}
    ${feed.trouble &&
    html`<p class="trouble" role="alert">
      <span>${feed.trouble} People judge until the camera is back.</span>
      <${Button} onClick=${() => openCamera()}>Try the camera<//>
    </p>`}
    ${caption && html`<p class="caption ${good ? "good" : ""}" role="status">${caption}</p>`} ${children}
  </div>`;
}

export function CameraChoice() {
  const { devices, device } = camera.use();
  if (!devices.length) return null;
  return html`<select aria-label="Camera" value=${device} onChange=${(event) => openCamera(event.target.value)}>
    ${devices.map((one, n) => html`<option value=${one.deviceId}>${one.label || `Camera ${n + 1}`}</option>`)}
  </select>`;
}
