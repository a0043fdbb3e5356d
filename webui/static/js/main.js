import { get } from "./api.js";
import { html, render } from "./preact.js";
import { Box } from "./screens/box.js";
import { Game } from "./screens/game.js";
import { Home } from "./screens/home.js";
import { Place } from "./screens/place.js";
import { Practice } from "./screens/practice.js";
import { Setup } from "./screens/setup.js";
import { catalogue, notice, shared } from "./shared.js";

const SCREENS = { camera: Place, new: Setup, game: Game, box: Box, try: Practice };

const address = shared(location.hash);
addEventListener("hashchange", () => {
  notice.set(null);
  address.set(location.hash);
});

function App() {
  const [, name, next] = address.use().split("/");
  const Screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : Home;
  return html`<${Screen} key=${name} next=${next} />`;
}

async function start() {
  try {
    Object.assign(catalogue, await get("catalogue"));
    render(html`<${App} />`, document.body);
  } catch (error) {
    render(html`<p class="notice" role="alert">${error.message}</p>`, document.body);
    setTimeout(start, 2000);
  }
}

start();
