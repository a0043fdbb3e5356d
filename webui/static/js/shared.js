// State that outlives one screen.

import { get } from "./api.js";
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
export const refreshCatalogue = async () => Object.assign(catalogue, await get("catalogue"));

/** A line for the host about something that went wrong. */
export const notice = shared(null);

export const complain = (error) => void notice.set(error.message);

/** What the server says at `path`, or null until it has, and a way to replace that or ask again. */
export function useAnswer(path) {
  const [answer, setAnswer] = useState(null);
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let wanted = true;
    get(path).then((news) => wanted && setAnswer(news), complain);
    return () => (wanted = false);
  }, [path, asked]);
  return [answer, (news) => (news ? setAnswer(news) : setAsked(asked + 1))];
}

export const go = (route) => (location.hash = `#/${route}`);
