// A player's monkey, and a choice of all twelve.

import { html, useState } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { Monkey } from "../drawing/monkey.js";

const NAMES = ["Plain", "Bow", "Cap", "Glasses", "Flower", "Bow tie", "Party hat", "Scarf", "Sprout", "Bobble hat", "Top hat", "Banana"];

export function MonkeyChoice({ value, label, onChange }) {
  const [open, setOpen] = useState(false);
  if (!open) return html`<${Button} variant="quiet own-monkey" onClick=${() => setOpen(true)}><${Monkey} fur=${value} plain />${label}<//>`;
  return html`<div class="monkey-choice" role="group" aria-label=${label}>
    ${NAMES.map(
      (name, fur) => html`<${Button} key=${name} variant="quiet" aria-label=${name} aria-pressed=${fur === value} first=${fur === value}
        onClick=${() => (setOpen(false), onChange(fur))}><${Monkey} fur=${fur} plain /><//>`,
    )}
  </div>`;
}
