// The Gorilla's phone: the See card, the walk back, and the marking of a guess.

import { html, useState } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { useSecondsLeft } from "../../../controls/due.js";
import { Icon } from "../../../controls/icon.js";
import { Banana } from "../../../drawing/banana.js";
import { SeeFace } from "../see-face.js";

export function WalkBack({ view: { phase, due, live, received } }) {
  const left = useSecondsLeft(phase === "ready" ? due?.in : live.resumes_in, received);
  return left > 0 && html`<p class="walk-back" role="timer">Walk back <b>${left}</b></p>`;
}

/** After the look the phone is put down, so from then on the card shows only under a finger. */
function Secret({ view }) {
  const [holding, setHolding] = useState(false);
  const open = view.phase === "look" || holding;
  const release = () => setHolding(false);
  return html`<div class="secret ${open ? "open" : ""}" onPointerDown=${() => setHolding(true)} onPointerUp=${release}
    onPointerCancel=${release} onPointerLeave=${release} onContextMenu=${(event) => event.preventDefault()}>
    ${open ? html`<${SeeFace} see=${view.see} />` : html`<${Banana} /><p>Hold to look again</p>`}
  </div>`;
}

export const PhoneSeeCard = ({ view, play }) => html`
  <h1>${{ look: "For your eyes only", ready: "Phone down. Strike the pose!" }[view.phase] ?? "Phone down. Mime it!"}</h1>
  <${WalkBack} view=${view} />
  <${Secret} view=${view} />
  ${view.phase === "look" &&
  html`<div class="row shared">
    ${view.can_pass && html`<${Button} onClick=${() => play("pass")}>Pass<//>`}
    <${Button} variant="primary" onClick=${() => play("get_ready")}>Got it<//>
  </div>`}
`;

/** It shows no card, since the phone may be lying where a guesser can see it. */
export const MarkGuess = ({ guesser, onAnswer }) => html`
  <h1>${guesser ? html`Is <span class="who">${guesser}</span> right?` : "Is the guess right?"}</h1>
  <div class="two-ways">
    <${Button} variant="big yes" onClick=${() => onAnswer(true)}><${Icon} name="tick" />Right<//>
    <${Button} variant="big no" onClick=${() => onAnswer(false)}><${Icon} name="cross" />Wrong<//>
  </div>
`;

export const PhoneGuess = ({ view, play }) =>
  html`<${MarkGuess} guesser=${view.players[view.guesser].name} onAnswer=${(right) => play("guess", { right })} />`;
