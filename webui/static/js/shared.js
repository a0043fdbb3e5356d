// State that outlives one screen.

import { useEffect, useState } from "./preact.js";

/** A value that any component can watch with `use()`. */
export function shared(value) {
  const watchers = new Set();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const watcher of watchers) watcher(next);
    },
    use() {
      const [, redraw] = useState(value);
      useEffect(() => {
        watchers.add(redraw);
        redraw(value);
        return () => watchers.delete(redraw);
      }, []);
      return value;
    },
  };
}

/** The same, kept in this browser. Private windows may refuse, and then it lasts until a refresh. */
export function remembered(key, fallback) {
  let stored = null;
  try {
    stored = JSON.parse(localStorage.getItem(`posejudge.${key}`));
  } catch {}
  const state = shared(stored ?? fallback);
  return {
    ...state,
    set(next) {
      state.set(next);
      try {
        localStorage.setItem(`posejudge.${key}`, JSON.stringify(next));
      } catch {}
    },
  };
}

/** The server's cards, body parts and presets. */
export const catalogue = { cards: {}, parts: [], presets: [] };

/** A line for the host about something that went wrong. */
export const notice = shared(null);

export const go = (route) => (location.hash = `#/${route}`);
