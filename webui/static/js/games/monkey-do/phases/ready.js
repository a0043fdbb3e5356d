// The ready check: the Gorilla takes up every card before the mime starts.

import { html, useEffect } from "../../../browser/preact.js";
import { jingle, useSpokenAdvice } from "../../../browser/sound.js";
import { CameraView } from "../../../camera/camera-view.js";
import { CardStatus, CardStatusList } from "../../../cards/card-status.js";
import { Button } from "../../../controls/button.js";
import { RecordingLight } from "../../../referee/recording.js";
import { catalogue } from "../../../server/catalogue.js";

export function Ready({ table, view, judging }) {
  const { name, cards } = view.players[view.gorilla];
  const { call } = judging;
  const resting = call?.resting ?? view.live.resting;
  const number = call?.countdown == null ? null : Math.max(1, Math.ceil(call.countdown));
  const advice = number ? "Hold it…" : call?.advice;
  const start = () => table.play("start", { resting });

  useSpokenAdvice(call?.advice);
  useEffect(() => void (number && jingle("tick")), [number]);
  useEffect(() => void (call?.go && start()), [call]);

  function cardStatus(card) {
    const byTable = view.live.by_table.includes(card);
    let state = call?.cards?.[card]?.state ?? (judging.trouble ? "table" : "waiting");
    let wish = ["Let people judge", { to_table: card }];
    if (byTable) [state, wish] = ["table", catalogue.cards[card] && ["Use the camera", { to_camera: card }]];
    if (judging.trouble) wish = null;
    if (resting.includes(card)) [state, wish] = ["resting", ["Hold this instead", { hold: card }]];
    return html`<${CardStatus} key=${card} id=${card} name=${view.positions[card].name} state=${state}
      note=${view.positions[card].instead_of && `in place of ${view.positions[card].instead_of}`}>
      ${wish && html`<${Button} variant="tiny" onClick=${() => table.ready(wish[1])}>${wish[0]}<//>`}
    <//>`;
  }

  const held = cards.filter((card) => !resting.includes(card));
  return html`
    <${CameraView} judging=${judging} cards=${held} onPoint=${(point) => table.ready({ point })}>
      ${number && html`<p class="countdown" key=${number}>${number}</p>`}
      ${call && html`<${RecordingLight} status=${view.live.recording} waiting />`}
    <//>
    <aside><${CardStatusList}>${cards.map(cardStatus)}<//></aside>
    <footer>
      <div class="grow">
        <h1 class=${advice ? "advice" : ""} role="status">
          ${advice ?? html`<span class="who">${name}</span>, strike the pose!`}
        </h1>
        <p>
          ${resting.length
            ? "Some cards clash. Hold the one you like, and the other rests."
            : call && "It starts by itself. Wrong person? Click on the Gorilla."}
        </p>
      </div>
      ${view.kind === "box" && html`<${Button} variant="quiet" onClick=${() => table.play("cancel")}>Back<//>`}
      <${Button} variant="primary" first onClick=${start}>${call ? "Start anyway" : "Start the mime"}<//>
    </footer>
  `;
}
