// The one line on the page that says what went wrong.

import { html, useEffect, useRef } from "../browser/preact.js";
import { store } from "../browser/store.js";

export const notice = store(null);

export const complain = (error) => void notice.set(error.message);

/** As a popover, it shows over an open dialog too. */
export function Notice({ message }) {
  const element = useRef();
  useEffect(() => element.current.showPopover?.(), []);
  return html`<p ref=${element} class="notice" popover="manual" role="alert" onClick=${() => notice.set(null)}>${message}</p>`;
}
