// The host's remote: a bar of the game's controls, under its owner's own screen.

import { html, useState } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Confirm, Dialog } from "../controls/dialog.js";
import { Icon } from "../controls/icon.js";
import { ComingAndGoing, canSkip } from "../players/coming-and-going.js";
import { list } from "../text/format.js";
import { hostActions } from "./remote-actions.js";

/** `send(path, body)` resolves to whether it was done. */
export function Remote({ view: { game, lineup, replaces }, send }) {
  const [dialog, setDialog] = useState(null);
  const close = () => setDialog(null);
  const play = (type, details) => send("moves", { move: { type, ...details } });
  const start = () => send("start");
  const running = game && game.phase !== "over";
  const again = game?.kind === "box" ? () => play("clear") : replaces ? () => setDialog("new") : start;
  const actions = running ? (game.paused ? [] : hostActions(game, play, send)) : [...(game ? hostActions(game, play, send) : []), [game ? "Play again" : "Start the game", again, "yes"]];
  const icon = (name, label, onClick, disabled) =>
    html`<${Button} variant="quiet" disabled=${disabled} onClick=${onClick}><${Icon} name=${name} /><span>${label}</span><//>`;

  return html`<footer class="remote" aria-label="The host's remote">
    ${actions.length > 0 &&
    html`<div class="row now">${actions.map(([words, act, variant]) => html`<${Button} key=${words} variant=${variant} onClick=${act}><span class="name">${words}</span><//>`)}</div>`}
    ${game
      ? html`<div class="row always">
          ${icon("undo", "Undo", () => send("undo"), !game.can_undo)}
          ${icon(game.paused ? "play" : "pause", game.paused ? "Carry on" : "Pause", () => send("pause", { paused: !game.paused }), !running)}
          ${icon("next", "Skip", () => play("skip"), !canSkip(game))}
          ${icon("dots", "More", () => setDialog("more"))}
        </div>`
      : html`<p>${lineup.length ? `With ${list(lineup)}` : "Nobody has joined yet"}</p>`}
    ${dialog === "more" &&
    game &&
    html`<${Dialog} title="The remote" onClose=${close}>
      ${game.verdict && html`<${Overrule} game=${game} send=${send} />`}
      <${ComingAndGoing} view=${game} play=${play} onDone=${close} />
      ${running && html`<${Button} variant="quiet" onClick=${() => setDialog("new")}>Start a new game<//>`}
    <//>`}
    ${dialog === "new" &&
    html`<${Confirm} title="End the game in progress?" action="Start a new one" onConfirm=${start} onClose=${close}>The new one is for ${list(lineup)}.<//>`}
  </footer>`;
}

const Overrule = ({ game, send }) =>
  Object.entries(game.verdict.cards).map(
    ([card, { discard }]) => html`<div class="row" key=${card}>
      <span class="grow">${game.positions[card].name}</span>
      <${Button} variant=${discard ? "yes" : "no"} onClick=${() => send("rulings", { card, discard: !discard })}>${discard ? "Keep it" : "Discard it"}<//>
    </div>`,
  );
