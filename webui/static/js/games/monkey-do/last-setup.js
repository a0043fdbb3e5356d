// The players, rules and prompts that this browser last set up.

import { savedStore } from "../../browser/store.js";

export const lastSetup = savedStore("setup", {
  names: [],
  options: { advanced: false, family: true },
  prompts: { character: "", action: "" },
  settings: { preset: "normal", timer: 0, banana: "tap" },
});

/** The host's own prompts, from lines of text to See cards. */
export const ownPrompts = () =>
  Object.entries(lastSetup.get().prompts).flatMap(([kind, lines]) =>
    lines.split("\n").filter((text) => text.trim()).map((text) => ({ kind, text })),
  );
