// Whether turns are being recorded, and where.

import { html } from "../browser/preact.js";
import { Switch } from "../controls/inputs.js";
import { complain } from "../controls/notice.js";
import { useAnswer } from "../server/answers.js";
import { post } from "../server/api.js";

export function RecordingSwitch() {
  const [status, setStatus] = useAnswer("recording");
  if (!status) return null;
  const turn = (on) => post("recording", { on }).catch(complain).then(setStatus);
  return html`<${Switch} checked=${status.on} onChange=${turn}>
    Record turns for replay
    <small class="folder">${status.trouble ? `Stopped: ${status.trouble}` : `in ${status.folder}`}</small>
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
