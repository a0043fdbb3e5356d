// The controls that put a hand on the big screen. What the room has seen cannot be taken back.

import { html, useState } from "../../browser/preact.js";
import { Button } from "../../controls/button.js";
import { Confirm } from "../../controls/dialog.js";
import { Switch } from "../../controls/inputs.js";

/** Give it a new key with each turn, so that an answer about one player cannot show the next. */
export function LookButton({ name, hand: { showing, onPhone, look } }) {
  const [asking, setAsking] = useState(false);
  if (showing === "look") return html`<${Button} variant="quiet" onClick=${() => look(false)}>Hide my secrets<//>`;
  if (showing === "open") return html`<${Button} variant="quiet" onClick=${() => look(true)}>Show my secrets too<//>`;
  if (showing !== "veiled") return null;
  if (!onPhone) return html`<${Button} variant="primary" first onClick=${() => look(true)}>Show my tiles<//>`;
  return html`
    <${Button} variant="quiet" onClick=${() => setAsking(true)}>Play it here instead<//>
    ${asking &&
    html`<${Confirm} title="Show ${name}'s tiles to the room?" action="Show them" onConfirm=${async () => look(true)} onClose=${() => setAsking(false)}>
      Their hand, their score and any face-down tiles that they know will be on this screen for the turn. Everyone else should look away.
    <//>`}
  `;
}

export function OpenHands({ open, onChange }) {
  const [asking, setAsking] = useState(false);
  return html`
    <${Switch} checked=${open || asking} onChange=${(on) => (on ? setAsking(true) : onChange(false))}>Open hands<//>
    ${asking &&
    html`<${Confirm} title="Play this game with open hands?" action="Open them" onConfirm=${async () => onChange(true)} onClose=${() => setAsking(false)}>
      Everybody will see the hand of each player with no phone, in their turn. Scores and face-down tiles stay secret.
    <//>`}
  `;
}
