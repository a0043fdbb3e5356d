// A See card's picture: ours for a numbered card, or the host's own picture or emoji.

import { html, useState } from "../browser/preact.js";

export function SeePicture({ card: { number, picture, emoji }, lazy }) {
  // A game outlives the pack that it was dealt from, and then has only the words.
  const [missing, setMissing] = useState(null);
  const address = picture ? `/prompt-pictures/${picture}` : number && `/static/img/see/${number}.svg`;
  if (address && address !== missing) {
    return html`<img class="see-picture" loading=${lazy ? "lazy" : "eager"} src=${address} alt="" draggable=${false} onError=${() => setMissing(address)} />`;
  }
  // As a drawing, an emoji scales to its box like any other picture.
  return emoji ? html`<svg class="see-picture" viewBox="0 0 100 100" aria-hidden="true"><text x="50" y="78">${emoji}</text></svg>` : null;
}
