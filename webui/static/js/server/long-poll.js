// Keeps a page up to date. The server holds each request until it has something new to say.

import { useEffect, useRef } from "../browser/preact.js";
import { UNWANTED, get } from "./api.js";

// A connection that dies with the Wi-Fi gives no sign, so one that is silent this long is given up.
const SILENT_MS = 14000;
const RETRY_MS = 1000;
const REST_MS = 300;

/** Calls `onChange(view)` at once and on every change, and `onTrouble(error)` while it cannot. */
export function useLongPoll(path, onChange, onTrouble) {
  const told = useRef();
  told.current = { onChange, onTrouble };
  useEffect(() => {
    if (!path) return;
    const leaving = new AbortController();
    let asking, stamp, hurry;
    const rest = (ms) => new Promise((done) => setTimeout((hurry = done), ms));
    // After a locked screen, whatever was under way is out of date.
    function wake() {
      asking?.abort(UNWANTED);
      hurry?.();
    }
    document.addEventListener("visibilitychange", wake, { signal: leaving.signal });
    addEventListener("online", wake, { signal: leaving.signal });
    (async () => {
      while (!leaving.signal.aborted) {
        const mine = (asking = new AbortController());
        const asked = performance.now();
        const giveUp = setTimeout(() => mine.abort(), SILENT_MS);
        try {
          // A browser allows a site only six connections, which tabs in the background must not use up.
          if (document.hidden && stamp) await rest(RETRY_MS).then(() => (stamp = ""));
          const answer = await get(stamp === undefined ? path : `${path}?after=${stamp}`, mine.signal);
          if (!leaving.signal.aborted) told.current.onChange(answer.view);
          // An early answer with nothing new means that this page was let go to make room for another.
          if (answer.stamp === stamp && performance.now() - asked < REST_MS) await rest(REST_MS);
          stamp = answer.stamp;
        } catch (error) {
          stamp = "";
          if (mine.signal.reason === UNWANTED) continue;
          told.current.onTrouble?.(error);
          await rest(RETRY_MS);
        } finally {
          clearTimeout(giveUp);
        }
      }
    })();
    return () => {
      leaving.abort();
      wake();
    };
  }, [path]);
}
