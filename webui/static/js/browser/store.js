// State that outlives one screen.

import { useEffect, useState } from "./preact.js";

/** A value that any component can watch with `use()`. */
export function store(value) {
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
export function savedStore(key, fallback) {
  let stored = null;
  try {
    stored = JSON.parse(localStorage.getItem(`posejudge.${key}`));
  } catch {}
  const state = store(stored ?? fallback);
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
