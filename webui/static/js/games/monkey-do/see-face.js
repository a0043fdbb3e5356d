// The face of the See cards that were drawn, on the big screen and on a phone.

import { html } from "../../browser/preact.js";
import { capital } from "../../text/format.js";

export const SeeFace = ({ see }) =>
  see.map(
    ({ text, kind, number }) => html`<p>
      <small>${capital(kind)}${number ? ` · no. ${number}` : ""}</small><strong>${text}</strong>
    </p>`,
  );
