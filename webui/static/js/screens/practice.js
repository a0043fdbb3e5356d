import { post } from "../api.js";
import { TROUBLE, camera, needCamera, openCamera, playSample } from "../camera.js";
import { useFeed } from "../feed.js";
import { Button, Dialog } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { Picker, toggled } from "../parts/picker.js";
import { Strictness } from "../parts/settings.js";
import { Tile, Tiles, useDropCalls } from "../parts/tiles.js";
import { CameraChoice, Viewfinder } from "../parts/viewfinder.js";
import { html, useEffect, useState } from "../preact.js";
import { catalogue, notice } from "../shared.js";
import { seconds } from "../words.js";

const SAMPLE_CARDS = ["right-finger-in-ear", "stand-on-right-leg"];

/** The feed, judged for practice on these cards. */
export function usePractice(cards, preset = "normal", draft = {}) {
  const { status } = camera.use();
  const wish = JSON.stringify([cards, preset, status]);
  const [granted, setGranted] = useState(null);
  const feed = useFeed("practice/frames", granted === wish);
  // A server that has started again has forgotten the cards.
  const forgotten = Boolean(feed.call) && cards.some((card) => !feed.call.cards[card]);
  useEffect(() => {
    post("practice", { cards, preset, draft }).then(
      () => setGranted(wish),
      (error) => notice.set(error.message),
    );
  }, [wish, forgotten, JSON.stringify(draft)]);
  return feed;
}

export function PracticeTile({ card, feed }) {
  const tile = feed.call?.cards[card] ?? { state: "waiting" };
  const best = tile.best > 0 && `best ${seconds(tile.best)}`;
  const note = tile.state === "held" && tile.held_for ? seconds(tile.held_for) : best;
  return html`<${Tile} id=${card} name=${catalogue.cards[card]?.name} note=${note} ...${tile} />`;
}

export function Practice() {
  const { status } = camera.use();
  const [cards, setCards] = useState(SAMPLE_CARDS);
  const [preset, setPreset] = useState("normal");
  const [picking, setPicking] = useState(false);
  const [why, setWhy] = useState(null);
  const feed = usePractice(cards, preset);
  const drop = useDropCalls(feed.call?.cards);

  useEffect(needCamera, []);
  useEffect(() => {
    if (status === "on") setWhy(null);
    if (!TROUBLE[status]) return;
    setWhy(TROUBLE[status]);
    playSample();
  }, [status]);

  const pick = (card) => setCards(toggled(cards, card));
  function showSample() {
    setCards(SAMPLE_CARDS);
    playSample();
  }

  return html`<${Frame} title="Try it" look="live">
    <${Viewfinder} feed=${feed} cards=${cards} caption=${feed.call?.advice ?? drop}>
      ${status === "sample" && html`<p class="trouble" role="status">${why} This is a sample clip.</p>`}
    <//>
    <aside>
      ${!cards.length && html`<h1>Pick a card to practise</h1>`}
      <${Tiles}>
        ${cards.map((card) => html`<${PracticeTile} key=${card} card=${card} feed=${feed} />`)}
      <//>
    </aside>
    <footer>
      <${Strictness} value=${preset} onChange=${setPreset} />
      ${status === "sample"
        ? html`<${Button} look="quiet" onClick=${() => openCamera()}>Use the camera<//>`
        : html`<${CameraChoice} /><${Button} look="quiet" onClick=${showSample}>Show the sample<//>`}
      <${Button} look="primary" first onClick=${() => setPicking(true)}>Pick cards<//>
    </footer>
    ${picking &&
    html`<${Dialog} title="One card for each body part" look="wide" onClose=${() => setPicking(false)}>
      <${Picker} positions=${catalogue.cards} chosen=${cards} onPick=${pick} />
    <//>`}
  <//>`;
}
