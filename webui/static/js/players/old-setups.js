// Version 0.1 kept the set-up, with the host's own prompts, in the browser. This moves it to the server.

import { get, post } from "../server/api.js";

export const promptsOf = (lines) =>
  Object.entries(lines).flatMap(([kind, text]) => text.split("\n").filter((one) => one.trim()).map((one) => ({ kind, text: one })));

// The server refuses all of them for one that is too long.
const shortened = ({ kind, text }) => ({ kind, text: [...text.trim()].slice(0, 60).join("") });

export async function moveOldSetups() {
  for (const [key, kind] of [["posejudge.setup", "game"], ["posejudge.tree", "tree"]]) {
    try {
      const old = JSON.parse(localStorage.getItem(key));
      if (!old) continue;
      await post(`lobby/choices/${kind}`, { ...old, prompts: promptsOf(old.prompts ?? {}).map(shortened).slice(0, 200) });
      if (!(await get("lobby")).people.length) for (const name of old.names) await post("lobby/add", { name });
      localStorage.removeItem(key);
    } catch {} // It stays in the browser, for the next try.
  }
}
