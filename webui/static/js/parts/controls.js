import { html, useLayoutEffect, useRef } from "../preact.js";

const ICONS = {
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6L6 18",
  alert: "M12 4v10M12 19.5v.1",
  query: "M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.3.7-2 1.3-2 2.5M12 20v.1",
  pause: "M8 5v14M16 5v14",
  dots: "M5 12v.1M12 12v.1M19 12v.1",
  people: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20c1-7 13-7 14 0",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
  mute: "M3 9v6h4l5 4V5L7 9zM17 9l5 6M22 9l-5 6",
  camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
  sliders: "M4 7h16M4 17h16M9 4v6M16 14v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * `first` takes the keyboard's focus when it appears. The second half of a double click is
 * ignored unless `repeats`, because by then another button may be under the pointer.
 */
export function Button({ look = "", first, repeats, onClick, children, ...rest }) {
  const element = useRef();
  useLayoutEffect(() => void (first && element.current.focus({ preventScroll: true })), [first]);
  const click = (event) => (repeats || event.detail < 2) && onClick?.();
  return html`<button type="button" ref=${element} class="button ${look}" onClick=${click} ...${rest}>
    ${children}
  </button>`;
}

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

export const Switch = ({ checked, onChange, children }) => html`
  <label class="switch">
    <input type="checkbox" checked=${checked} onChange=${(event) => onChange(event.target.checked)} />
    <span class="box"><${Icon} name="tick" /></span>
    <span>${children}</span>
  </label>
`;

/** A line to type in, which is cleared once `onAdd` has taken it. */
export function AddLine({ label, action, longest, first, disabled, onAdd, children }) {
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
      autocomplete="off" disabled=${disabled} />
    ${children}
    <button class="button" disabled=${disabled}>${action}</button>
  </form>`;
}

export function Dialog({ title, look = "", onClose, children }) {
  const element = useRef();
  useLayoutEffect(() => element.current.showModal(), []);
  return html`<dialog ref=${element} class=${look} aria-label=${title}
    onclose=${onClose}>
    <header>
      <h2>${title}</h2>
      <${Button} look="quiet round" aria-label="Close" onClick=${onClose}><${Icon} name="cross" /><//>
    </header>
    ${children}
  </dialog>`;
}
