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
  play: "M7 4.5v15l12-7.5z",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  previous: "M18 5l-7 7 7 7M6 5v14",
  next: "M6 5l7 7-7 7M18 5v14",
  loop: "M17 3l3 3-3 3M20 6H9a5 5 0 0 0-5 5M7 21l-3-3 3-3M4 18h11a5 5 0 0 0 5-5",
  down: "M12 3v12M7 11l5 5 5-5M4 21h16",
  bin: "M4 7h16M9 3h6M6 7l1 14h10l1-14",
  phone: "M8 2.5h8a1.5 1.5 0 0 1 1.5 1.5v16a1.5 1.5 0 0 1-1.5 1.5H8A1.5 1.5 0 0 1 6.5 20V4A1.5 1.5 0 0 1 8 2.5zM12 17.5v.1",
  tree: "M12 21v-8M8 16a4.5 4.5 0 0 1-1.5-8.5 5.6 5.6 0 0 1 11 0A4.5 4.5 0 0 1 16 16",
  wand: "M4 20L15 9M17 3v2M21 7h-2M20 13v.1M11 4v.1",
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

export const Switch = ({ checked, disabled, onChange, children }) => html`
  <label class="switch">
    <input type="checkbox" checked=${checked} disabled=${disabled} onChange=${(event) => onChange(event.target.checked)} />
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

/** Asks before something that cannot be taken back. */
export const Confirm = ({ title, action, onConfirm, onClose, children }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <p>${children}</p>
    <div class="row ends">
      <${Button} look="quiet" first onClick=${onClose}>Cancel<//>
      <${Button} look="no" onClick=${() => onConfirm().finally(onClose)}>${action}<//>
    </div>
  <//>
`;

/** A button that opens the system's choice of file. */
export function FileButton({ accept, onFile, look, children }) {
  const input = useRef();
  function chosen({ target }) {
    if (target.files[0]) onFile(target.files[0]);
    target.value = "";
  }
  return html`
    <${Button} look=${look} onClick=${() => input.current.click()}>${children}<//>
    <input type="file" hidden ref=${input} accept=${accept} onChange=${chosen} />
  `;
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
