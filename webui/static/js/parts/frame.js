// What surrounds every screen.

import { html, useEffect, useRef, useState } from "../preact.js";
import { notice } from "../shared.js";
import { hush, muted } from "../sound.js";
import { Button, Dialog, Icon } from "./controls.js";
import { Phones } from "./invitation.js";
import { Banana } from "./pictures.js";
import { RecordingSwitch } from "./recording.js";
import { RefereeSettings } from "./settings.js";

export function Frame({ title, table, look = "", links, children }) {
  const silent = muted.use();
  const message = notice.use() ?? table?.offline?.message;
  const [adjusting, setAdjusting] = useState(false);
  const [inviting, setInviting] = useState(false);
  const view = table?.view;
  function toggleSound() {
    hush();
    muted.set(!silent);
  }
  return html`
    <header class="top">
      <a class="brand" href="#/" aria-label="posejudge: home"><${Banana} />posejudge</a>
      <span class="where">${title}</span>
      ${links}
      ${view &&
      html`
        <${Button} look="quiet" disabled=${!view.can_undo} onClick=${table.undo}>
          <${Icon} name="undo" />Undo
        <//>
        ${view.kind !== "box" &&
        html`<${Button} look="quiet" onClick=${() => setInviting(true)}>
          <${Icon} name="phone" />Phones${view.phones.length ? ` (${view.phones.length})` : ""}
        <//>`}
        ${view.live && html`<${Button} look="quiet" onClick=${() => setAdjusting(true)}><${Icon} name="sliders" />Referee<//>`}
      `}
      <${Button} look="quiet" onClick=${toggleSound}>
        <${Icon} name=${silent ? "mute" : "sound"} />${silent ? "Muted" : "Sound on"}
      <//>
    </header>
    <main class=${look} data-phase=${view?.phase} data-revision=${view?.revision}>${children}</main>
    ${message && html`<${Notice} key=${message} message=${message} />`}
    ${inviting && html`<${Phones} onClose=${() => setInviting(false)} />`}
    ${adjusting &&
    html`<${Dialog} title="The referee" onClose=${() => setAdjusting(false)}>
      <${RefereeSettings} settings=${view.settings} onChange=${table.adjust} withKeys=${view.kind === "game"} />
      <${RecordingSwitch} />
      <div class="row">
        <a class="button quiet" href="#/camera/${view.kind}"><${Icon} name="camera" />Place the camera</a>
        <a class="button quiet" href="#/replays"><${Icon} name="play" />Replays</a>
        <a class="button quiet" href="#/players"><${Icon} name="people" />Profiles</a>
      </div>
    <//>`}
  `;
}

/** As a popover, it shows over an open dialog too. */
export function Notice({ message }) {
  const element = useRef();
  useEffect(() => element.current.showPopover?.(), []);
  return html`<p ref=${element} class="notice" popover="manual" role="alert" onClick=${() => notice.set(null)}>${message}</p>`;
}
