// A menu of the cameras that are plugged in.

import { html } from "../browser/preact.js";
import { camera, chooseCamera } from "./device.js";

export function CameraSelect() {
  const { devices, device } = camera.use();
  if (!devices.length) return null;
  return html`<select aria-label="Camera" value=${device} onChange=${(event) => chooseCamera(true, event.target.value)}>
    ${devices.map((one, n) => html`<option value=${one.deviceId}>${one.label || `Camera ${n + 1}`}</option>`)}
  </select>`;
}
