// Monkey See Monkey Do teaches itself: a few animated steps that play on their own.

import { useKeys } from "../browser/keys.js";
import { html, useEffect, useState } from "../browser/preact.js";
import { hush, say } from "../browser/sound.js";
import { savedStore } from "../browser/store.js";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { HostPage } from "../host/page.js";
import { STEPS } from "./steps.js";

export const seenHowToPlay = savedStore("seen-how-to-play", false);

export function HowToPlayScreen({ next }) {
  const [index, setIndex] = useState(0);
  const { Picture, seconds, title, words } = STEPS[index];
  // It takes this screen's place in the history, so that Back does not play it again.
  const leave = () => location.replace(next ? `#/camera/${next}` : "#/");
  const back = () => setIndex(Math.max(index - 1, 0));
  const on = () => (index + 1 < STEPS.length ? setIndex(index + 1) : leave());
  useKeys({ ARROWLEFT: back, PAGEUP: back, ARROWRIGHT: on, PAGEDOWN: on });
  useEffect(() => seenHowToPlay.set(true), []);
  useEffect(() => {
    say(title);
    say(words);
    const waiting = setTimeout(on, seconds * 1000);
    return () => {
      clearTimeout(waiting);
      hush();
    };
  }, [index]);

  return html`<${HostPage} title="How to play" variant="how-to-play">
    <div class="story" aria-live="polite">
      <h1 key="title ${index}">${title}</h1>
      <p key="words ${index}">${words}</p>
    </div>
    <div class="scene-frame"><${Picture} /></div>
    <footer>
      <${Button} variant="quiet round" aria-label="Step back" repeats onClick=${back}><${Icon} name="back" /><//>
      <${Progress} index=${index} />
      <${Button} variant="quiet round" aria-label="Next step" repeats onClick=${on}><${Icon} name="on" /><//>
      <${Button} variant="primary" first onClick=${leave}>Skip<//>
    </footer>
  <//>`;
}

const Progress = ({ index }) => html`<div class="story-progress" role="progressbar" aria-label="Step" aria-valuemin="0" aria-valuemax=${STEPS.length} aria-valuenow=${index + 1}
  aria-valuetext="${index + 1} of ${STEPS.length}">
  ${STEPS.map(({ seconds }, step) => html`<i class=${step < index ? "done" : step === index ? "playing" : ""} style=${{ "--seconds": `${seconds}s` }} />`)}
  <span>${index + 1} of ${STEPS.length}</span>
</div>`;
