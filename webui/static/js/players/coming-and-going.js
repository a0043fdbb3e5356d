// Players who sit out, leave or come late, and a game that ends early: for the big screen and the remote.

import { html, useState } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Confirm } from "../controls/dialog.js";
import { AddLine } from "../controls/inputs.js";

/** A table with the box changes its players only between turns. */
export const playersCanChange = ({ kind, phase }) => (kind === "box" ? phase === "table" : phase !== "over");

export const canSkip = ({ kind, phase }) => (kind === "tree" ? phase !== "over" : ["table", "turn", "look", "ready", "mime", "guess"].includes(phase));

/** One player's buttons. A phone's own moves need no seat, but may name it. */
export function Presence({ view, seat: player, play }) {
  const { name, absent, stand_in: standIn } = view.players[player];
  const [leaving, setLeaving] = useState(false);
  const small = (words, onClick) => html`<${Button} variant="quiet" disabled=${!playersCanChange(view)} onClick=${onClick}>${words}<//>`;
  if (standIn) return small("Take the seat back", () => play("join", { name }));
  if (absent === "left") return view.kind === "game" && small("Join again", () => play("join", { name }));
  return html`
    ${small(absent ? "Come back" : "Sit out", () => play("sit_out", { player, out: !absent }))}
    ${view.kind === "tree" && small("A bot takes over", () => play("hand_to_bot", { player }))}
    ${small("Leave", () => setLeaving(true))}
    ${leaving &&
    html`<${Confirm} title="${name} leaves the game?" action="Leave" onConfirm=${() => play("leave", { player })} onClose=${() => setLeaving(false)}>
      One who leaves cannot win. To come back later, sit out instead.
    <//>`}
  `;
}

/** `extra(name)` draws more beside a player. */
export function ComingAndGoing({ view, play, extra, onDone }) {
  const [finishing, setFinishing] = useState(false);
  const ending = !playersCanChange(view) || view.phase === "race";
  const closing = (type, details) => play(type, details).then((done) => done && onDone());
  return html`
    <ul class="coming-and-going">
      ${view.players.map(
        ({ name, absent, bot, stand_in: standIn }, seat) =>
          (!bot || standIn) &&
          html`<li key=${name} data-player=${name}>
            <strong class="name">${name} <small>${standIn ? "a bot plays" : { out: "sits out", left: "has left" }[absent]}</small></strong>
            ${extra?.(name)}
            <div class="row"><${Presence} view=${view} seat=${seat} play=${play} /></div>
          </li>`,
      )}
    </ul>
    ${view.kind !== "tree" && html`<${AddLine} label="A latecomer's name" action="Join" longest="20" disabled=${ending} onAdd=${(name) => play("join", { name })} />`}
    <div class="row ends wraps">
      <${Button} variant="quiet" disabled=${!canSkip(view)} onClick=${() => closing("skip")}>Skip this turn<//>
      ${view.kind !== "box" &&
      html`<${Button} variant="quiet" disabled=${ending} aria-pressed=${String(Boolean(view.last_round))} onClick=${() => closing("last_round", { on: !view.last_round })}>
        Finish after this round
      <//>`}
      <${Button} variant="no" disabled=${ending} onClick=${() => setFinishing(true)}>Finish now<//>
    </div>
    ${finishing &&
    html`<${Confirm} title="Finish now?" action="Name the winner" onConfirm=${() => closing("finish")} onClose=${() => setFinishing(false)}>
      The scores stand as they are.
    <//>`}
  `;
}
