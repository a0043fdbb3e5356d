// Changes to the house rules that are being tried out. They have the shape of a rules file.

import { post } from "./api.js";
import { useEffect, useRef, useState } from "./preact.js";
import { complain, shared } from "./shared.js";

export const draft = shared({});

const isTable = (value) => value?.constructor === Object;
const own = (table, key) => (isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined);

/** `over` laid on `base`. A null takes a key away, and an empty table goes with it. */
function merged(base, over) {
  if (!isTable(over)) return over;
  const keys = new Set([...Object.keys(isTable(base) ? base : {}), ...Object.keys(over)]);
  const entries = [...keys].map((key) => [key, Object.hasOwn(over, key) ? merged(own(base, key), over[key]) : base[key]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null && !(isTable(value) && !Object.keys(value).length)));
}

export const revise = (changes) => draft.set(merged(draft.get(), changes));

/** Posts `body` whenever it changes, one request at a time, skipping any that is overtaken. */
export function useLatest(path, body, everyMs = 0) {
  const [answer, setAnswer] = useState(null);
  const line = useRef({}).current;
  const wish = JSON.stringify(body);
  async function ask() {
    line.wanted = true;
    if (line.busy) return;
    line.busy = true;
    while (line.wanted && !line.gone) {
      line.wanted = false;
      await post(path, line.body).then(setAnswer, complain);
    }
    line.busy = false;
  }
  useEffect(() => {
    line.body = body;
    ask();
  }, [wish]);
  useEffect(() => {
    const again = everyMs && setInterval(ask, everyMs);
    return () => {
      line.gone = true;
      clearInterval(again);
    };
  }, []);
  return answer;
}
