// The buttons and keys that grab the Power Banana on the big screen.

import { useKeys } from "../../browser/keys.js";
import { html } from "../../browser/preact.js";
import { Button } from "../../controls/button.js";

/** Each seat's Power Banana, spread out so that elbows have room. Y and N are the host's. */
const PLAYER_KEYS = [..."QPZMALWOXKSI"];

export function howToGrab({ settings, phones }) {
  if (settings.banana === "keys") return phones.length ? "Hit your key or your phone!" : "Hit your key!";
  return phones.length ? "Hit the banana on your phone!" : null;
}

/** A button for each player who may grab. With keys, a press is the grab itself and is not late. */
export function GrabButtons({ table, view, seats, out = [], unfocused }) {
  const keys = view.settings.banana === "keys";
  const open = seats.filter((seat) => !out.includes(seat));
  const press = (player) => [PLAYER_KEYS[player], () => table.play("grab", { player })];
  useKeys(keys ? Object.fromEntries(open.map(press)) : {});
  return html`<div class="grab-buttons ${seats.length > 5 ? "crowded" : ""}">
    ${seats.map(
      (seat) => html`<${Button} data-seat=${seat} disabled=${out.includes(seat)} data-scan first=${!keys && !unfocused && seat === open[0]}
        onClick=${() => table.play("grab", { player: seat, tapped: true })}>
        ${keys && html`<kbd>${PLAYER_KEYS[seat]}</kbd>`}<span class="name">${view.players[seat].name}</span>
      <//>`,
    )}
  </div>`;
}
