// What a player can do: whether they play seated, and a body part to leave alone.

import { html } from "../browser/preact.js";
import { Select, Switch } from "../controls/inputs.js";

const SPARED = [
  ["", "Any body part is fine"],
  ["right-leg", "Spare my right leg"],
  ["left-leg", "Spare my left leg"],
  ["right-hand", "Spare my right arm"],
  ["left-hand", "Spare my left arm"],
  ["head", "Spare my neck"],
  ["body", "Spare my back"],
];

export const Needs = ({ needs: { seated, spared }, onChange, own }) => html`
  <div class="needs">
    <${Switch} checked=${seated} onChange=${(on) => onChange({ seated: on, spared })}>${own ? "I play seated" : "Plays seated"}<//>
    <${Select} label="A body part to spare" value=${spared ?? ""} onChange=${(part) => onChange({ seated, spared: part || null })}
      options=${SPARED.map(([part, words]) => [part, own ? words : words.replace(" my ", " the ")])} />
  </div>
`;

export const needsText = ({ seated, spared }) => [seated && "seated", spared && "one part spared"].filter(Boolean).join(", ");
