// Try it: hold any cards for the camera, with no game.

import { html, useEffect, useState } from "../browser/preact.js";
import { CameraSelect } from "../camera/camera-select.js";
import { CameraView } from "../camera/camera-view.js";
import { CAMERA_TROUBLE, camera, chooseCamera, needCamera, playSample } from "../camera/device.js";
import { CardPicker, withCardToggled } from "../cards/card-picker.js";
import { CardStatusList } from "../cards/card-status.js";
import { Button } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { HostPage } from "../host/page.js";
import { useDropCalls } from "../referee/drop-calls.js";
import { Strictness } from "../referee/settings.js";
import { catalogue } from "../server/catalogue.js";
import { PracticeStatus, usePracticeCalls } from "./practice-calls.js";

const SAMPLE_CARDS = ["right-finger-in-ear", "stand-on-right-leg"];

export function PracticeScreen() {
  const { status } = camera.use();
  const [cards, setCards] = useState(SAMPLE_CARDS);
  const [preset, setPreset] = useState("normal");
  const [picking, setPicking] = useState(false);
  const [why, setWhy] = useState(null);
  const judging = usePracticeCalls(cards, preset);
  const drop = useDropCalls(judging.call?.cards);

  useEffect(needCamera, []);
  useEffect(() => {
    if (status === "on") setWhy(null);
    if (!CAMERA_TROUBLE[status]) return;
    setWhy(CAMERA_TROUBLE[status]);
    playSample();
  }, [status]);

  const pick = (card) => setCards(withCardToggled(cards, card));
  function showSample() {
    setCards(SAMPLE_CARDS);
    playSample();
  }

  return html`<${HostPage} title="Try it" variant="live">
    <${CameraView} judging=${judging} cards=${cards} caption=${judging.call?.advice ?? drop}>
      ${status === "sample" && html`<p class="trouble" role="status">${why} This is a sample clip.</p>`}
    <//>
    <aside>
      ${!cards.length && html`<h1>Pick a card to practise</h1>`}
      <${CardStatusList}>
        ${cards.map((card) => html`<${PracticeStatus} key=${card} card=${card} judging=${judging} />`)}
      <//>
    </aside>
    <footer>
      <${Strictness} value=${preset} onChange=${setPreset} />
      ${status === "sample"
        ? html`<${Button} variant="quiet" onClick=${() => chooseCamera(true)}>Use the camera<//>`
        : html`<${CameraSelect} /><${Button} variant="quiet" onClick=${showSample}>Show the sample<//>`}
      <${Button} variant="primary" first onClick=${() => setPicking(true)}>Pick cards<//>
    </footer>
    ${picking &&
    html`<${Dialog} title="One card for each body part" variant="wide" onClose=${() => setPicking(false)}>
      <${CardPicker} positions=${catalogue.cards} chosen=${cards} onPick=${pick} />
    <//>`}
  <//>`;
}
