// Referee only: keeps each player's positions for a group that plays with the box.

import { html, useEffect, useState } from "../../browser/preact.js";
import { needCamera } from "../../camera/device.js";
import { Hand } from "../../cards/hand.js";
import { heldName } from "../../cards/held.js";
import { Button } from "../../controls/button.js";
import { AddLine } from "../../controls/inputs.js";
import { Avatar } from "../../drawing/monkey.js";
import { HostPage } from "../../host/page.js";
import { useTable } from "../../server/table.js";
import { list } from "../../text/format.js";
import { HandEditor } from "./hand-editor.js";
import { OnCamera, isOnCamera } from "./phases/on-camera.js";
import { Verdict } from "./phases/verdict.js";
import { useTimeCall } from "./time-call.js";

export function RefereeOnlyScreen() {
  const table = useTable("box");
  const { view } = table;
  useEffect(needCamera, []);
  useTimeCall(view);
  useEffect(() => void (view === null && table.begin({})), [view]);
  if (!view) return html`<${HostPage} table=${table} />`;
  const Phase = isOnCamera(view) ? OnCamera : view.phase === "verdict" ? Verdict : ChooseGorilla;
  return html`<${HostPage} title="Referee only" table=${table} variant=${isOnCamera(view) ? "live" : view.phase}>
    <${Phase} key=${view.turn} table=${table} view=${view} />
  <//>`;
}

function ChooseGorilla({ table, view }) {
  const [editing, setEditing] = useState(null);
  const { players, discarded } = view;
  return html`
    ${discarded
      ? html`<h1 role="status">
          <span class="who">${players[view.gorilla].name}</span>
          ${discarded.length ? ` discards ${list(discarded.map((card) => heldName(view, view.gorilla, card)))}` : " keeps every card"}
        </h1>`
      : html`<h1>${players.length ? "Who is the Gorilla?" : "Who is at the table?"}</h1>`}
    <ol class="box-players ${players.length > 4 ? "crowded" : ""}">
      ${players.map(
        ({ name, cards }, player) => html`<li key=${name} data-seat=${player}>
          <${Avatar} view=${view} seat=${player} variant="avatar" />
          <strong class="name">${name}</strong>
          <${Hand} view=${view} seat=${player} />
          <div class="row">
            <${Button} variant="quiet" onClick=${() => setEditing(player)}>Cards<//>
            <${Button} disabled=${!cards.length} onClick=${() => table.play("choose_gorilla", { player })}>Gorilla!<//>
          </div>
        </li>`,
      )}
    </ol>
    <footer>
      <${AddLine} label="Name" action="Add a player" longest="20" first=${!players.length}
        disabled=${players.length === 12} onAdd=${(name) => table.play("add_player", { name })} />
      <${Button} variant="quiet" disabled=${!players.some(({ cards }) => cards.length)} onClick=${() => table.play("clear")}>
        New game: clear all cards
      <//>
    </footer>
    ${players[editing] && html`<${HandEditor} table=${table} view=${view} player=${editing} onClose=${() => setEditing(null)} />`}
  `;
}
