// One game on the server: its latest view, and the ways to change it.

import { get, post } from "./api.js";
import { lastTable } from "./parts/resume.js";
import { useEffect, useRef, useState } from "./preact.js";
import { notice } from "./shared.js";

const POLL_MS = 2000;
const ON_CAMERA = ["mime", "guess"];

export function useTable(kind) {
  const [view, setView] = useState(undefined);
  const [offline, setOffline] = useState(null);
  // A mime that was under way when this page opened, or when the server started, has missed frames.
  const [interrupted, setInterrupted] = useState(false);
  const latest = useRef(undefined);
  const busy = useRef(false);

  function accept(next) {
    const last = latest.current;
    // A slow poll may arrive after the answer to a later move.
    if (next && next.revision < last?.revision) return;
    if (!ON_CAMERA.includes(next?.phase)) setInterrupted(false);
    else if (!last) setInterrupted(true);
    else if (next.live.elapsed === null && (last.live.elapsed !== null || !ON_CAMERA.includes(last.phase))) {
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
    refresh();
    const poll = setInterval(() => document.hidden || busy.current || refresh(), POLL_MS);
    return () => clearInterval(poll);
  }, [kind]);

  /** Resolves to whether the change was made. It is made to the view that the host can see. */
  async function change(path, body) {
    if (busy.current) return false;
    busy.current = true;
    try {
      accept(await post(path ? `${kind}/${path}` : kind, { revision: view?.revision, ...body }));
      notice.set(null);
      return true;
    } catch (error) {
      notice.set(error.message);
      await refresh();
      return false;
    } finally {
      busy.current = false;
    }
  }

  return {
    view,
    offline,
    interrupted,
    carryOn: () => setInterrupted(false),
    begin: (setup) => change("", setup),
    play: (type, details) => change("moves", { move: { type, ...details } }),
    undo: () => change("undo"),
    adjust: (settings) => change("settings", { settings }),
    ready: (wish) => change("ready", wish),
  };
}
