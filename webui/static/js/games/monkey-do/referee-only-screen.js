// Referee only: keeps each player's positions for a group that plays with the box.

import { html, useEffect, useState } from "../../browser/preact.js";
import { needCamera } from "../../camera/device.js";
import { CardPicker } from "../../cards/card-picker.js";
import { Button } from "../../controls/button.js";
import { Dialog } from "../../controls/dialog.js";
import { Icon } from "../../controls/icon.js";
import { AddLine } from "../../controls/inputs.js";
import { Avatar, Monkey } from "../../drawing/monkey.js";
import { HostPage } from "../../host/page.js";
import { catalogue } from "../../server/catalogue.js";
import { useTable } from "../../server/table.js";
import { list, partName } from "../../text/format.js";
import { OnCamera, isOnCamera } from "./phases/on-camera.js";
import { Verdict } from "./phases/verdict.js";

export function RefereeOnlyScreen() {
  const table = useTable("box");
  const { view } = table;
  useEffect(needCamera, []);
  useEffect(() => void (view === null && table.begin({})), [view]);
  if (!view) return html`<${HostPage} table=${table} />`;
  const Phase = isOnCamera(view) ? OnCamera : view.phase === "verdict" ? Verdict : ChooseGorilla;
  return html`<${HostPage} title="Referee only" table=${table} variant=${isOnCamera(view) ? "live" : view.phase}>
    <${Phase} key=${view.turn} table=${table} view=${view} />
  <//>`;
}

function ChooseGorilla({ table, view }) {
  const [editing, setEditing] = useState(null);
  const { players, positions, discarded } = view;
  return html`
    ${discarded
      ? html`<h1 role="status">
          <span class="who">${players[view.gorilla].name}</span>
          ${discarded.length ? ` discards ${list(discarded.map((card) => positions[card].name))}` : " keeps every card"}
        </h1>`
      : html`<h1>${players.length ? "Who is the Gorilla?" : "Who is at the table?"}</h1>`}
    <ol class="box-players ${players.length > 4 ? "crowded" : ""}">
      ${players.map(
        ({ name, cards }, player) => html`<li key=${name} data-seat=${player}>
          <${Avatar} view=${view} seat=${player} variant="avatar" />
          <strong class="name">${name}</strong>
          <ul class="hand">
            ${cards.map(
              (card) => html`<li key=${card} data-card=${card} title=${positions[card].name}>
                <${Monkey} cards=${[card]} /><span>${positions[card].name}</span>
              </li>`,
            )}
          </ul>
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

function HandEditor({ table, view, player, onClose }) {
  const { name, cards } = view.players[player];
  const [part, setPart] = useState(catalogue.parts[0]);
  const toggle = (card) => table.play(cards.includes(card) ? "take" : "give", { player, card });
  return html`<${Dialog} title="${name}'s cards" variant="wide" onClose=${onClose}>
    <${CardPicker} positions=${view.positions} chosen=${cards} onPick=${toggle} />
    <div class="row">
      <${AddLine} label="A printed card that is not here" action="Add, for people to judge" longest="40"
        onAdd=${(name) => table.play("give_printed", { player, name, part })}>
        <select aria-label="Body part" value=${part} onChange=${(event) => setPart(event.target.value)}>
          ${catalogue.parts.map((one) => html`<option value=${one}>${partName(one)}</option>`)}
        </select>
      <//>
      <${Button} variant="quiet" onClick=${() => table.play("remove_player", { player }).then(onClose)}>
        <${Icon} name="cross" />Leave the table
      <//>
    </div>
  <//>`;
}
