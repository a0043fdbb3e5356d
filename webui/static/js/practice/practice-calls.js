// Live calls outside a game, and a card's status with how long it has been held.

import { html, useEffect, useState } from "../browser/preact.js";
import { camera } from "../camera/device.js";
import { CardStatus } from "../cards/card-status.js";
import { complain } from "../controls/notice.js";
import { useLiveCalls } from "../referee/live-calls.js";
import { offline, post } from "../server/api.js";
import { catalogue } from "../server/catalogue.js";
import { seconds } from "../text/format.js";

/** Live calls on these cards, for practice. */
export function usePracticeCalls(cards, preset = "normal", draft = {}) {
  const { status } = camera.use();
  const wish = JSON.stringify([cards, preset, status]);
  const [granted, setGranted] = useState(null);
  const judging = useLiveCalls("practice/frames", granted === wish);
  // A server that has started again has forgotten the cards.
  const forgotten = Boolean(judging.call) && cards.some((card) => !judging.call.cards[card]);
  useEffect(() => {
    post("practice", { cards, preset, draft }).then(
      () => setGranted(wish),
      complain,
    );
  }, [wish, forgotten, offline.use(), JSON.stringify(draft)]);
  return judging;
}

export function PracticeStatus({ card, judging }) {
  const cardStatus = judging.call?.cards[card] ?? { state: "waiting" };
  const best = cardStatus.best > 0 && `best ${seconds(cardStatus.best)}`;
  const note = cardStatus.state === "held" && cardStatus.held_for ? seconds(cardStatus.held_for) : best;
  return html`<${CardStatus} id=${card} name=${catalogue.cards[card]?.name} note=${note} ...${cardStatus} />`;
}
