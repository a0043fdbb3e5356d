// Whether turns are being recorded, and where.

import { html, useEffect } from "../browser/preact.js";
import { store } from "../browser/store.js";
import { Switch } from "../controls/inputs.js";
import { complain } from "../controls/notice.js";
import { get, post } from "../server/api.js";

const latest = store(null);

/** A refused switch is drawn again as it was. */
export const switchRecording = (on) =>
  post("recording", { on }).then(latest.set, (error) => {
    complain(error);
    latest.set(latest.get() && { ...latest.get() });
  });

function detail({ remembered, trouble, folder }) {
  if (!remembered) return "Off, but that could not be saved. Switch it off again if posejudge restarts.";
  return trouble ? `Stopped: ${trouble}` : `in ${folder}`;
}

export function RecordingSwitch() {
  const status = latest.use();
  useEffect(() => void get("recording").then(latest.set, complain), []);
  if (!status) return null;
  return html`<${Switch} checked=${status.on} onChange=${switchRecording}>
    Record turns for replay
    <small class="folder">${detail(status)}</small>
  <//>`;
}

/** The light on the camera. */
export function RecordingLight({ status: { on, folder, trouble }, waiting }) {
  if (!on) return null;
  if (trouble && !waiting) return html`<p class="recording" role="status">Not recording: ${trouble}</p>`;
  return html`<p class="recording ${waiting ? "" : "on"}" title=${folder}>
    ${waiting ? `The mime will be recorded in ${folder}` : "Recording"}
  </p>`;
}
