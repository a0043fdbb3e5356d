// A game in progress on the server: its latest view, and the ways to change it.

import { useEffect, useRef, useState } from "../browser/preact.js";
import { store } from "../browser/store.js";
import { notice } from "../controls/notice.js";
import { get, post } from "./api.js";
import { useLongPoll } from "./long-poll.js";

const MIMING = ["mime", "guess"];

/** The route of the table that this page last showed. */
export const lastTable = store(null);

export function useTable(kind) {
  const [view, setView] = useState(undefined);
  const [offline, setOffline] = useState(null);
  // A mime that was under way when this page opened, or when the server started, has missed frames.
  const [interrupted, setInterrupted] = useState(false);
  const latest = useRef(undefined);
  const busy = useRef(null);

  function accept(next) {
    const last = latest.current;
    // A slow poll may arrive after the answer to a later move.
    if (next && next.revision < last?.revision) return;
    if (!MIMING.includes(next?.phase)) setInterrupted(false);
    else if (!last) setInterrupted(true);
    else if (next.live.elapsed === null && (last.live.elapsed !== null || !MIMING.includes(last.phase))) {
      setInterrupted(true);
    }
    latest.current = next && { ...next, received: performance.now() };
    setView(latest.current);
  }

  async function refresh() {
    try {
      accept(await get(kind));
      setOffline(null);
    } catch (error) {
      setOffline(error);
    }
  }

  useEffect(() => {
    lastTable.set(kind);
    post(`${kind}/open`, {}).catch(() => {}); // The long poll says if the server is away.
  }, [kind]);
  useLongPoll(`${kind}/news`, (next) => (accept(next), setOffline(null)), setOffline);

  /** Resolves to whether the change was made. It is made to the view that the host can see. */
  async function change(path, body) {
    // The long poll can show a move before its answer, and the next move need not wait for that.
    const mine = { revision: view?.revision };
    if (busy.current && busy.current.revision === mine.revision) return false;
    busy.current = mine;
    try {
      accept(await post(path ? `${kind}/${path}` : kind, { revision: view?.revision, ...body }));
      notice.set(null);
      return true;
    } catch (error) {
      notice.set(error.message);
      await refresh();
      return false;
    } finally {
      if (busy.current === mine) busy.current = null;
    }
  }

  return {
    view,
    offline,
    interrupted,
    carryOn: () => setInterrupted(false),
    begin: (setup) => change("", setup),
    play: (type, details) => change("moves", { move: { type, ...details } }),
    race: () => change("race"),
    undo: () => change("undo"),
    adjust: (settings) => change("settings", { settings }),
    ready: (wish) => change("ready", wish),
  };
}
