// The referee's settings for a game: strictness, the timer and the Power Banana.

import { html } from "../browser/preact.js";
import { Choice } from "../controls/inputs.js";
import { catalogue } from "../server/catalogue.js";
import { capital } from "../text/format.js";

const TIMERS = [[0, "None"], [30, "30 s"], [60, "60 s"], [90, "90 s"]];
const BANANAS = [["tap", "A real object"], ["keys", "A key each"]];
const PACES = [["auto", "Accept themselves"], ["manual", "Wait for the host"]];
const JUDGES = [["host", "The host decides"], ["vote", "Phones vote"]];

export const Strictness = ({ value, onChange }) => html`
  <${Choice} legend="Strictness" value=${value} onChange=${onChange}
    options=${catalogue.presets.map((name) => [name, capital(name)])} />
`;

export function RefereeSettings({ settings, onChange, withKeys }) {
  const set = (key) => (value) => onChange({ [key]: value });
  return html`
    <${Strictness} value=${settings.preset} onChange=${set("preset")} />
    <${Choice} legend="Timer" options=${TIMERS} value=${settings.timer} onChange=${set("timer")} />
    ${withKeys &&
    html`<${Choice} legend="Power Banana" options=${BANANAS} value=${settings.banana} onChange=${set("banana")} />`}
  `;
}

export const PaceSettings = ({ settings, onChange }) => html`
  <${Choice} legend="Verdicts" options=${PACES} value=${settings.pace} onChange=${(pace) => onChange({ pace })} />
  <${Choice} legend="Objections" options=${JUDGES} value=${settings.objections} onChange=${(objections) => onChange({ objections })} />
`;
