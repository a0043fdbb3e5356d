// An objection: the slow motion, and then the host's word or the table's vote.

import { useScanning } from "../../../browser/clicker.js";
import { html, useEffect } from "../../../browser/preact.js";
import { jingle, say } from "../../../browser/sound.js";
import { Button } from "../../../controls/button.js";
import { Dialog } from "../../../controls/dialog.js";
import { Due } from "../../../controls/due.js";
import { Icon } from "../../../controls/icon.js";
import { SlowMotion } from "../../../replay/slow-motion.js";

export function Objection({ table, view, word, picture }) {
  const { card, by, voters, voted } = view.objection;
  const { recording, cards: said } = view.report;
  useEffect(() => {
    jingle("grab");
    say("Objection!");
  }, []);
  useScanning();
  const title = `${by ? `${by} objects!` : "Objection!"} ${view.positions[card].name}: ${word.toLowerCase()}`;
  const letStand = () => table.rule(card, view.verdict.cards[card].discard ?? false);
  const controls = html`
    ${voters.length
      ? html`<${Due} view=${view}>Vote on your phone! ${voted.length} of ${voters.length} have. It closes<//>`
      : html`<p class="grow lead">${view.remote ? html`<span class="who">${view.remote}</span> decides.` : "The host decides."}</p>`}
    <${Button} variant="big yes" data-scan onClick=${() => table.rule(card, false)}><${Icon} name="tick" />Keep<//>
    <${Button} variant="big no" data-scan onClick=${() => table.rule(card, true)}><${Icon} name="cross" />Discard<//>
  `;
  if (recording && said[card]) return html`<${SlowMotion} name=${recording} card=${card} title=${title} onClose=${letStand}>${controls}<//>`;
  return html`<${Dialog} title=${title} variant="wide slow-motion" onClose=${letStand}>
    <div class="video-box">${picture}</div>
    <div class="row ends">${controls}</div>
  <//>`;
}
