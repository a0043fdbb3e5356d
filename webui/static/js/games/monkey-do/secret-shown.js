// A See card is put on the big screen unasked only by the page that drew it, and only once.

import { store } from "../../browser/store.js";

/** The revision on which this page asked to see the card. */
export const askedOn = store(null);

export function drawAndShow(table, type) {
  askedOn.set(table.view.revision);
  return table.play(type, { shown: true });
}

/** With no phone to look at, the Gorilla's one press both draws the card and shows it. */
export const showsAtOnce = ({ settings, phones, gorilla }) => settings.pace === "auto" && !phones.includes(gorilla);
