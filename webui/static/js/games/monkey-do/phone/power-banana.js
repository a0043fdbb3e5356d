// The Power Banana on a phone: in a mime, and in the tie-break.

import { html } from "../../../browser/preact.js";
import { Banana } from "../../../drawing/banana.js";
import { useRaceCountdown } from "../race-countdown.js";
import { seeKind } from "../words.js";

/** It answers to the touch itself, since a click comes only once the finger lifts. */
export const PowerBanana = ({ armed, variant = "", onGrab, children }) => html`
  <button type="button" class="power ${variant}" aria-label=${armed ? "Grab the Power Banana" : undefined} disabled=${!armed}
    onPointerDown=${() => armed && onGrab()} onClick=${(event) => event.detail === 0 && onGrab()}>
    <${Banana} /><span role="status">${children}</span>
  </button>
`;

export function PhoneGrab({ view, play }) {
  const { phase, seat, guesser, out, players } = view;
  const locked = out.includes(seat);
  const [variant, words] =
    guesser === seat ? ["won", "It's yours! Say your guess"]
    : locked ? ["locked", "Wrong guess. You're out until the next turn"]
    : phase === "guess" ? ["", `${players[guesser]?.name ?? "Somebody"} got there first`]
    : ["", html`Grab it!<small>It is ${seeKind(view.see)}</small>`];
  return html`<${PowerBanana} armed=${phase === "mime" && !locked} variant=${variant} onGrab=${() => play("grab")}>${words}<//>`;
}

export function PhoneRace({ view, play }) {
  const number = useRaceCountdown(view);
  const words = number === null ? "It's a tie! On your marks…" : number ? html`<b>${number}</b>` : "Go!";
  return html`<${PowerBanana} armed=${number === 0} onGrab=${() => play("grab")}>${words}<//>`;
}
