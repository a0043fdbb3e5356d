// Changes to the house rules that are being tried out. They have the shape of a rules file.

import { store } from "../browser/store.js";

export const draft = store({});

const isObject = (value) => value?.constructor === Object;
const own = (object, key) => (isObject(object) && Object.hasOwn(object, key) ? object[key] : undefined);

/** `over` laid on `base`. A null takes a key away, and an empty object goes with it. */
function merged(base, over) {
  if (!isObject(over)) return over;
  const keys = new Set([...Object.keys(isObject(base) ? base : {}), ...Object.keys(over)]);
  const entries = [...keys].map((key) => [key, Object.hasOwn(over, key) ? merged(own(base, key), over[key]) : base[key]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null && !(isObject(value) && !Object.keys(value).length)));
}

export const revise = (changes) => draft.set(merged(draft.get(), changes));

/** Takes out changes to cards and conditions that these rules no longer have. New ones stay. */
export function dropStaleChanges(rules) {
  const stale = {};
  for (const [card, table] of Object.entries(draft.get().cards ?? {})) {
    const saved = own(rules.cards, card);
    if (!saved && !table.part) stale[card] = null;
    const gone = Object.entries(table.conditions ?? {}).filter(([name, one]) => saved && !own(saved.conditions, name) && !one.measure);
    if (gone.length) stale[card] = { conditions: Object.fromEntries(gone.map(([name]) => [name, null])) };
  }
  if (Object.keys(stale).length) revise({ cards: stale });
}
