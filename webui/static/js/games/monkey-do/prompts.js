// The host's own things to mime.

import { html, useState } from "../../browser/preact.js";
import { Button } from "../../controls/button.js";
import { Dialog } from "../../controls/dialog.js";
import { promptsOf } from "../../players/old-setups.js";

const KINDS = { character: "Characters", action: "Actions" };

export function SeeCardsButton({ lobby }) {
  const [writing, setWriting] = useState(false);
  return html`
    <${Button} variant="quiet" onClick=${() => setWriting(true)}>Your own prompts (${lobby.choices.prompts.length})<//>
    ${writing && html`<${Prompts} lobby=${lobby} onClose=${() => setWriting(false)} />`}
  `;
}

/** It stays open until the server has taken what was typed. */
function Prompts({ lobby, onClose }) {
  const linesOf = (kind) => lobby.choices.prompts.flatMap((one) => (one.kind === kind ? one.text : [])).join("\n");
  const [lines, setLines] = useState({ character: linesOf("character"), action: linesOf("action") });
  const [tries, setTries] = useState(0);
  const save = () => lobby.choose(() => ({ prompts: promptsOf(lines) }));
  return html`<${Dialog} key=${tries} title="Your own things to mime" onClose=${() => save().then((done) => (done ? onClose() : setTries(tries + 1)))}>
    ${Object.entries(KINDS).map(
      ([kind, label]) => html`<label class="lines">
        ${label}, one on each line
        <textarea rows="5" value=${lines[kind]} onInput=${(event) => setLines({ ...lines, [kind]: event.target.value })} />
      </label>`,
    )}
  <//>`;
}
