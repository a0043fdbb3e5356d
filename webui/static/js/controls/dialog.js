// Modal dialogs.

import { html, useLayoutEffect, useRef } from "../browser/preact.js";
import { Button } from "./button.js";
import { Icon } from "./icon.js";

export function Dialog({ title, variant = "", onClose, children }) {
  const element = useRef();
  useLayoutEffect(() => element.current.showModal(), []);
  return html`<dialog ref=${element} class=${variant} aria-label=${title}
    onclose=${onClose}>
    <header>
      <h2>${title}</h2>
      <${Button} variant="quiet round" aria-label="Close" onClick=${onClose}><${Icon} name="cross" /><//>
    </header>
    ${children}
  </dialog>`;
}

/** Asks before something that cannot be taken back. */
export const Confirm = ({ title, action, onConfirm, onClose, children }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <p>${children}</p>
    <div class="row ends">
      <${Button} variant="quiet" first onClick=${onClose}>Cancel<//>
      <${Button} variant="no" onClick=${() => onConfirm().finally(onClose)}>${action}<//>
    </div>
  <//>
`;
