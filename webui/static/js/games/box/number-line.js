// Gives a card by the number that is printed on it.

import { html } from "../../browser/preact.js";
import { AddLine } from "../../controls/inputs.js";

export const hasNumbers = (view) => Object.keys(view.numbers).length > 0;

export const NumberLine = ({ label, action, onNumber }) =>
  html`<${AddLine} label=${label} action=${action} longest="6" numeric onAdd=${(typed) => onNumber(Number(typed.normalize("NFKC").replace(/\D/g, "")))} />`;
