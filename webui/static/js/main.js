import { html, render } from "./preact.js";
import { Box } from "./screens/box.js";
import { Game } from "./screens/game.js";
import { Home } from "./screens/home.js";
import { Library } from "./screens/library.js";
import { Place } from "./screens/place.js";
import { Practice } from "./screens/practice.js";
import { Profiles } from "./screens/profiles.js";
import { Replay } from "./screens/replay.js";
import { Setup } from "./screens/setup.js";
import { Teach } from "./screens/teach.js";
import { Tuning } from "./screens/tuning.js";
import { notice, refreshCatalogue, shared } from "./shared.js";
import { TreeGame } from "./tree/game.js";
import { TreeSetup } from "./tree/setup.js";

const SCREENS = {
  camera: Place,
  new: Setup,
  game: Game,
  box: Box,
  try: Practice,
  replays: Library,
  replay: Replay,
  tune: Tuning,
  teach: Teach,
  players: Profiles,
  tree: TreeGame,
  "tree-new": TreeSetup,
};

const address = shared(location.hash);
addEventListener("hashchange", async () => {
  notice.set(null);
  // The rules file may have been edited by hand.
  await refreshCatalogue().catch(() => {});
  address.set(location.hash);
});

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function App() {
  const [, name, next, card] = address.use().split("/").map(decoded);
  const Screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : Home;
  return html`<${Screen} key="${name}/${next}" next=${next} card=${card} />`;
}

async function start() {
  try {
    await refreshCatalogue();
    render(html`<${App} />`, document.body);
  } catch (error) {
    render(html`<p class="notice" role="alert">${error.message}</p>`, document.body);
    setTimeout(start, 2000);
  }
}

start();
