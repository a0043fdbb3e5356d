// A banana, and a count of bananas.

import { html } from "../browser/preact.js";
import { count } from "../text/format.js";

export const Banana = ({ variant = "" }) =>
  html`<img class="banana ${variant}" src="/static/img/banana.svg" alt="" />`;

export const BananaCount = ({ number }) =>
  html`<span class="bananas" role="img" aria-label=${count(number, "banana")}><${Banana} />${number}</span>`;
