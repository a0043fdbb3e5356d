// One pack: its name, its prompts and their pictures.

import { html, useState } from "../browser/preact.js";
import { Button, FileButton } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { Icon } from "../controls/icon.js";
import { SeePicture } from "./picture.js";

const KINDS = { character: "Characters", action: "Actions" };
const NO_LINES = { character: "", action: "" };

/** It stays open until the server has taken what was typed. */
export function PackEditor({ cards, pack, onClose }) {
  const [lines, setLines] = useState(NO_LINES);
  const [tries, setTries] = useState(0);
  const typed = Object.values(lines).some((text) => text.trim());
  async function add() {
    const added = await cards.send("add", { id: pack.id, lines });
    if (added) setLines((now) => (now === lines ? NO_LINES : now));
    return added;
  }
  const close = async () => (!typed || (await add()) ? onClose() : setTries(tries + 1));

  return html`<${Dialog} key=${tries} title="Your own things to mime" variant="wide pack-editor" onClose=${close}>
    <label class="row">
      The pack's name
      <${SavedLine} label="The pack's name" text=${pack.name} onSave=${(text) => cards.send("rename", { id: pack.id, text })} />
    </label>
    <div class="row">
      <p class="hint grow">
        Type or paste below, in any language, up to ${cards.limits.text} characters a line. An emoji at either end becomes the
        picture. Once a prompt is added, it can have a photo of up to ${cards.limits.megabytes} MB.
      </p>
      <${Button} disabled=${!typed} onClick=${add}>Add to the pack<//>
    </div>
    <div class="kinds">
      ${Object.entries(KINDS).map(
        ([kind, label]) => html`<section>
          <label class="lines">
            ${label}, one on each line
            <textarea rows="3" dir="auto" value=${lines[kind]} onInput=${(event) => setLines({ ...lines, [kind]: event.target.value })} />
          </label>
          <ul>
            ${pack.prompts.filter((one) => one.kind === kind).reverse().map((one) => html`<${Prompt} key=${one.id} cards=${cards} prompt=${one} />`)}
          </ul>
        </section>`,
      )}
    </div>
  <//>`;
}

function Prompt({ cards, prompt }) {
  const { id, text, picture } = prompt;
  const [sending, setSending] = useState(false);
  const upload = (file) => (setSending(true), cards.upload(id, file).then(() => setSending(false)));
  return html`<li>
    <span class="thumbnail"><${SeePicture} card=${prompt} lazy /></span>
    <${SavedLine} label="Words of ${text}" text=${text} onSave=${(next) => cards.send("reword", { id, text: next })} />
    ${picture
      ? html`<${Button} variant="quiet" onClick=${() => cards.send("remove-picture", { id })}>Remove picture<//>`
      : html`<${FileButton} variant="quiet" accept="image/*,.heic,.heif" onFile=${upload}>${sending ? "Sending…" : "Add picture"}<//>`}
    <${Button} variant="quiet round" aria-label="Remove ${text}" onClick=${() => cards.send("delete", { id })}><${Icon} name="cross" /><//>
  </li>`;
}

/** Saved on Enter, or on leaving it. If that is refused, the words from before come back. */
function SavedLine({ label, text, onSave }) {
  const [draft, setDraft] = useState(null);
  const save = ({ target: { value } }) => onSave(value).then(() => setDraft((now) => (now === value ? null : now)));
  return html`<input type="text" dir="auto" aria-label=${label} autocomplete="off" value=${draft ?? text}
    onInput=${(event) => setDraft(event.target.value)} onChange=${save} />`;
}
