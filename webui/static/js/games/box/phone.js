// A table with the box, on a phone: its player's cards, and their part in a turn.

import { html, useState } from "../../browser/preact.js";
import { heldFor, heldName } from "../../cards/held.js";
import { Button } from "../../controls/button.js";
import { Dialog } from "../../controls/dialog.js";
import { Icon } from "../../controls/icon.js";
import { Choice } from "../../controls/inputs.js";
import { Avatar, Monkey } from "../../drawing/monkey.js";
import { useBuzz } from "../../phone/buzz.js";
import { partName } from "../../text/format.js";
import { MarkGuess, WalkBack } from "../monkey-do/phone/gorilla.js";
import { PowerBanana } from "../monkey-do/phone/power-banana.js";
import { PhoneVerdict } from "../monkey-do/phone/verdict.js";
import { nextTurn } from "./next-turn.js";
import { NumberLine, hasNumbers } from "./number-line.js";

export function BoxPhone({ view, play }) {
  const { phase, seat, gorilla, players, winners } = view;
  const mine = seat === gorilla;
  useBuzz(phase === "table" ? seat === view.next_gorilla : phase === "guess" && mine);
  if (phase === "table") return html`<${OwnCards} view=${view} play=${play} />`;
  if (phase === "verdict") return html`<${PhoneVerdict} view=${view} play=${play} />`;
  if (phase === "guess" && mine) return html`<${MarkGuess} onAnswer=${(right) => play(right ? "stop" : "resume")} />`;
  if (phase === "mime" && !mine) return html`<${PowerBanana} armed onGrab=${() => play("grab")}>Banana grabbed!<small>Tap to stop the referee</small><//>`;
  const words = {
    ready: mine ? "Phone down. Strike the pose!" : `${players[gorilla]?.name} is getting ready`,
    mime: "Mime it!",
    guess: "Is the guess right?",
    over: winners.length > 1 ? "It's a tie!" : winners[0] === seat ? "You win!" : `${players[winners[0]]?.name} wins!`,
  }[phase];
  return html`<h1 role="status">${words}</h1>${mine && html`<${WalkBack} view=${view} />`}<${Avatar} view=${view} seat=${seat} variant="star sway" />`;
}

function OwnCards({ view, play }) {
  const { seat, positions, players } = view;
  const parts = [...new Set(Object.values(positions).map(({ part }) => part))];
  const [part, setPart] = useState(null);
  const next = nextTurn(view);
  const mine = seat === view.next_gorilla;
  return html`
    <h1 role="status">${mine ? "You are the Gorilla!" : next ? `${next.name} is the Gorilla` : "Everybody is sitting out"}</h1>
    ${mine && html`<${Button} variant="primary" onClick=${() => play(...next.move)}>${next.judged ? "Judge my mime" : "My mime is done"}<//>`}
    ${hasNumbers(view) && html`<${NumberLine} label="The number on your new card" action="Take it" onNumber=${(number) => play("give", { number })} />`}
    <${Button} onClick=${() => setPart(parts[0])}><${Icon} name="plus" />I drew a card<//>
    <div class="options">
      ${players[seat].cards.map(
        (card) => html`<${Button} variant="pick own" key=${card} aria-label="Give up ${heldName(view, seat, card)}" onClick=${() => play("take", { card })}>
          <${Monkey} cards=${[heldFor(view, seat, card)]} /><span>${heldName(view, seat, card)}</span>
        <//>`,
      )}
    </div>
    ${players[seat].cards.length > 0 && html`<p class="hint">Lost a card? Tap it.</p>`}
    ${part &&
    html`<${Dialog} title="Which card did you draw?" onClose=${() => setPart(null)}>
      <${Choice} legend="Body part" value=${part} onChange=${setPart} options=${parts.map((one) => [one, partName(one)])} />
      <div class="options">
        ${Object.keys(positions).filter((card) => positions[card].part === part).map(
          (card) => html`<${Button} variant="pick" key=${card} data-card=${card} onClick=${() => play("give", { card }).then(() => setPart(null))}>
            <${Monkey} cards=${[card]} /><span>${positions[card].name}</span>
          <//>`,
        )}
      </div>
    <//>`}
  `;
}
