// The one line on the page that says what went wrong.

import { html, useEffect, useRef } from "../browser/preact.js";
import { store } from "../browser/store.js";
import { connection, offline } from "../server/api.js";

export const notice = store(null);

/** A lost connection is not noted here, since it has to go from the page when it is back. */
export const complain = (error) => void (error.code === "offline" || notice.set(error.message));

/** What the page should be saying now, if anything. */
export function useMessage() {
  const [noted, away] = [notice.use(), offline.use()];
  return away ? connection.offline : noted;
}

/** As a popover, it shows over an open dialog too. */
export function Notice({ message }) {
  const element = useRef();
  useEffect(() => element.current.showPopover?.(), []);
  return html`<p ref=${element} class="notice" popover="manual" role="alert" onClick=${() => notice.set(null)}>${message}</p>`;
}
