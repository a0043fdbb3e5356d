// The host's buttons in a mime and a guess.

import { useScanning } from "../../../browser/clicker.js";
import { useKeys } from "../../../browser/keys.js";
import { html, useState } from "../../../browser/preact.js";
import { Button } from "../../../controls/button.js";
import { Icon } from "../../../controls/icon.js";
import { GrabButtons, howToGrab } from "../grab-buttons.js";
import { seeKind } from "../words.js";

function RightOrWrong({ view, onAnswer }) {
  useKeys({ Y: () => onAnswer(true), N: () => onAnswer(false) });
  const onPhone = view.phones.includes(view.gorilla);
  return html`
    <h1 class="grow">${onPhone ? html`<span class="who">${view.players[view.gorilla].name}</span>, mark it on your phone` : "Is the guess right?"}</h1>
    <${Button} variant="big no" onClick=${() => onAnswer(false)}><${Icon} name="cross" />Wrong <kbd>N</kbd><//>
    <${Button} variant="big yes" first onClick=${() => onAnswer(true)}><${Icon} name="tick" />Right <kbd>Y</kbd><//>
  `;
}

/** After a grab by one key, a single press says both who it was and that they were right. */
function WhoGuessed({ table, view }) {
  const [right, setRight] = useState(true);
  useScanning(true, right);
  return html`<div class="grow" key=${right}>
    <p><strong>${right ? "Who guessed right?" : "Who guessed wrong?"}</strong> Press when they light up.</p>
    <div class="grab-buttons ${view.may_guess.length > 4 ? "crowded" : ""}">
      ${view.may_guess.map(
        (player, index) => html`<${Button} data-scan first=${index === 0} onClick=${() => table.play("guess", { right, player })}>
          <${Icon} name=${right ? "tick" : "cross"} /><span class="name">${view.players[player].name}</span>
        <//>`,
      )}
      ${right
        ? html`<${Button} variant="quiet" data-scan onClick=${() => setRight(false)}>Wrong<//>
            <${Button} variant="quiet" data-scan onClick=${() => table.play("stop")}>Give up<//>`
        : html`<${Button} variant="quiet" data-scan onClick=${() => table.play("resume")}>Nobody<//>`}
    </div>
  </div>`;
}

export function FullGameControls({ table, view }) {
  if (view.phase === "guess") {
    if (view.guesser === null) return html`<${WhoGuessed} table=${table} view=${view} />`;
    return html`<${RightOrWrong} view=${view} onAnswer=${(right) => table.play("guess", { right })} />`;
  }
  const seats = view.players.flatMap(({ absent }, seat) => (absent || seat === view.gorilla ? [] : [seat]));
  const oneKey = view.settings.pace === "auto" && view.settings.banana === "tap" && view.may_guess.some((seat) => !view.phones.includes(seat));
  return html`
    <div class="grow">
      <p>
        <strong>It is ${seeKind(view.see)}.</strong>
        ${` ${howToGrab(view) ?? "Who grabbed the Power Banana?"}`}
      </p>
      <${GrabButtons} table=${table} view=${view} seats=${seats} out=${view.out} unfocused=${oneKey} />
    </div>
    <${Button} variant="quiet" onClick=${() => table.play("stop", { tapped: true })}>Give up<//>
    ${oneKey && html`<${Button} variant="primary" first onClick=${() => table.play("grab", { tapped: true })}>Grabbed!<//>`}
  `;
}

export function RefereeOnlyControls({ table, view }) {
  if (view.phase === "guess") {
    return html`<${RightOrWrong} view=${view} onAnswer=${(right) => table.play(right ? "stop" : "resume")} />`;
  }
  return html`
    <h1 class="grow"><span class="who">${view.players[view.gorilla].name}</span> is miming</h1>
    <${Button} variant="big" onClick=${() => table.play("grab", { tapped: true })}><${Icon} name="pause" />Banana grabbed<//>
    <${Button} variant="primary" first onClick=${() => table.play("stop", { tapped: true })}>Stop<//>
  `;
}
