// Shows the QR code again when the laptop's address has changed under the phones.

import { html, useEffect, useState } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { get } from "../server/api.js";
import { list } from "../text/format.js";

const EVERY_MS = 5000;

export function StrandedPhones() {
  const [{ names, address, code }, setStatus] = useState({ names: [] });
  const [dismissed, setDismissed] = useState(null);
  useEffect(() => {
    const asking = setInterval(() => get("phones/stranded").then(setStatus, () => {}), EVERY_MS);
    return () => clearInterval(asking);
  }, []);
  if (!names.length || address === dismissed) return null;
  return html`<aside class="seat-claim stranded" role="alert">
    ${address.includes("//127.")
      ? html`<p>This laptop has lost its Wi-Fi. The phones return when it does.</p>`
      : html`<img src="/api/phones/code.svg?${new URLSearchParams({ address, code })}" alt="A QR code to join by" />
          <p><strong>The Wi-Fi has changed.</strong><br />${list(names)}: join the laptop's Wi-Fi, and scan this.</p>`}
    <${Button} variant="quiet round" aria-label="Close" onClick=${() => setDismissed(address)}><${Icon} name="cross" /><//>
  </aside>`;
}
