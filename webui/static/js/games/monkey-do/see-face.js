// The face of the See cards that were drawn, on the big screen and on a phone.

import { html } from "../../browser/preact.js";
import { SeePicture } from "../../see-cards/picture.js";
import { capital } from "../../text/format.js";

/** How many letters should fit on a line, so that words stay whole and the lines are few. */
const lettersAcross = (text) => Math.max(2.2 * Math.sqrt(text.length), ...text.split(" ").map((word) => Math.min(word.length, 16)));

/** It fills the box that it is put in, which must have a size of its own. */
export const SeeFace = ({ see }) => html`<div class="see-face">
  ${see.map(
    (card) => html`<div key=${card.text}>
      <figure style=${{ "--letters": lettersAcross(card.text) }}>
        <${SeePicture} card=${card} />
        <figcaption>
          <small>${capital(card.kind)}${card.number ? ` · no. ${card.number}` : ""}</small><strong dir="auto">${card.text}</strong>
        </figcaption>
      </figure>
    </div>`,
  )}
</div>`;

/** To stand beside the cards' words. A card that is still secret, or has no picture, shows nothing. */
export const SeePictures = ({ see }) => html`<span class="see-pictures">${see.map((card) => html`<${SeePicture} card=${card} />`)}</span>`;
