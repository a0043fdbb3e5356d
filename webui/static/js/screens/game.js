// The full game: one screen for each phase.

import { needCamera } from "../camera.js";
import { Frame } from "../parts/frame.js";
import { html, useEffect } from "../preact.js";
import { useTable } from "../table.js";
import { count } from "../words.js";
import { Race, Winner } from "./finale.js";
import { Look } from "./look.js";
import { Forfeit, Keep, Reward } from "./rewards.js";
import { OnCamera, isOnCamera } from "./stage.js";
import { Turn } from "./turn.js";
import { Verdict } from "./verdict.js";
import { Vote } from "./vote.js";

const PHASES = {
  vote: Vote,
  turn: Turn,
  look: Look,
  verdict: Verdict,
  reward: Reward,
  keep: Keep,
  forfeit: Forfeit,
  race: Race,
  over: Winner,
};

function progress({ phase, turn, see_left: left }) {
  if (["vote", "race", "over"].includes(phase)) return "";
  return `Turn ${turn} · ${left ? `${count(left, "See card")} left` : "the last turn!"}`;
}

export function Game() {
  const table = useTable("game");
  const { view } = table;
  useEffect(needCamera, []);
  useEffect(() => void (view === null && location.replace("#/new")), [view]);
  if (!view) return html`<${Frame} table=${table} />`;
  const Screen = isOnCamera(view) ? OnCamera : PHASES[view.phase];
  return html`<${Frame} title=${progress(view)} table=${table} look=${isOnCamera(view) ? "live" : view.phase}>
    <${Screen} key="${view.id}/${view.turn}" table=${table} view=${view} />
  <//>`;
}
