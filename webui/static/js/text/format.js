// Counts, times, lists and measures, written for people.

export const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const partName = (part) => capital(part.replace("-", " "));
export const seconds = (time) => `${time.toFixed(1)} s`;
export const list = (names) => new Intl.ListFormat("en-GB").format(names);

export const when = (time) =>
  new Date(time).toLocaleString(undefined, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** A measure, for people. Distances are in torso lengths, and an adult's torso is about 48 cm. */
export const amount = (value, { degrees }) => (degrees ? `${Math.round(value)}°` : `${+(value * 48).toFixed(1)} cm`);
