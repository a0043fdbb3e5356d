// Form inputs: radio buttons, a switch, a line of text, a slider and a menu.

import { html, useLayoutEffect, useRef } from "../browser/preact.js";
import { Icon } from "./icon.js";

/** One of several, as a row of radio buttons. `options` is a list of [value, label]. */
export const Choice = ({ legend, options, value, onChange }) => html`
  <fieldset class="choice">
    <legend>${legend}</legend>
    ${options.map(
      ([option, label]) => html`<label>
        <input type="radio" name=${legend} checked=${option === value} onChange=${() => onChange(option)} />
        <span>${label}</span>
      </label>`,
    )}
  </fieldset>
`;

export const Switch = ({ checked, disabled, onChange, children }) => html`
  <label class="switch">
    <input type="checkbox" checked=${checked} disabled=${disabled} onChange=${(event) => onChange(event.target.checked)} />
    <span class="box"><${Icon} name="tick" /></span>
    <span>${children}</span>
  </label>
`;

/** A line to type in, which is cleared once `onAdd` has taken it. */
export function AddLine({ label, action, longest, first, disabled, numeric, onAdd, children }) {
  const input = useRef();
  useLayoutEffect(() => void (first && input.current.focus()), []);
  async function submit(event) {
    event.preventDefault();
    const field = input.current;
    const typed = field.value;
    if (!typed.trim()) return;
    field.value = "";
    if ((await onAdd(typed.trim())) === false) field.value ||= typed;
  }
  return html`<form class="add-line" onSubmit=${submit}>
    <input type="text" ref=${input} aria-label=${label} placeholder=${label} maxlength=${longest}
      inputmode=${numeric ? "numeric" : "text"} autocomplete="off" disabled=${disabled} />
    ${children}
    <button class="button" disabled=${disabled}>${action}</button>
  </form>`;
}

export const Slider = ({ label, reading, ends = [], value, onInput, ...range }) => html`
  <label class="slider">
    <span class="label">${label}</span>
    <output>${reading}</output>
    <small aria-hidden="true">${ends[0]}</small>
    <input type="range" ...${range} value=${value} aria-label=${label} aria-valuetext=${reading}
      onInput=${(event) => onInput(Number(event.target.value))} />
    <small aria-hidden="true">${ends[1]}</small>
  </label>
`;

/** `options` is a list of [value, label]. */
export const Select = ({ label, options, value, onChange }) => html`
  <select aria-label=${label} value=${value} onChange=${(event) => onChange(event.target.value)}>
    ${options.map(([option, text]) => html`<option key=${option} value=${option}>${text}</option>`)}
  </select>
`;
