// Monkey See Monkey Do on a phone: its player's own choice if there is one, and else their cards.

import { html, useState } from "../../browser/preact.js";
import { DoCard } from "../../cards/do-card.js";
import { Hand } from "../../cards/hand.js";
import { heldFor, heldName } from "../../cards/held.js";
import { Button } from "../../controls/button.js";
import { Banana, BananaCount } from "../../drawing/banana.js";
import { Avatar, Monkey } from "../../drawing/monkey.js";
import { useBuzz } from "../../phone/buzz.js";
import { capital, count } from "../../text/format.js";
import { useRaceCountdown } from "./race-countdown.js";
import { SeeFace } from "./see-face.js";
import { WARES, keepNote, rewardWords, seeKind } from "./words.js";

export function MonkeyDoPhone({ view, play }) {
  const { phase, seat, gorilla, guesser, chooser, waiting, players } = view;
  const Own = {
    vote: !players[seat].voted && PhoneVote,
    turn: seat === gorilla && PhoneTurn,
    look: seat === gorilla && PhoneSeeCard,
    ready: seat === gorilla && PhoneSeeCard,
    mime: seat === gorilla ? PhoneSeeCard : PhoneGrab,
    guess: seat === gorilla ? PhoneSeeCard : PhoneGrab,
    reward: seat === guesser && PhoneReward,
    keep: seat === chooser && PhoneKeep,
    forfeit: waiting.includes(seat) && PhoneForfeit,
    race: waiting.includes(seat) && PhoneRace,
  }[phase];
  useBuzz(Own);
  return html`<${Own || Watching} key=${view.turn} view=${view} play=${play} />`;
}

function Watching({ view }) {
  const { phase, seat, players, winner } = view;
  const who = (other) => players[other]?.name;
  const words = {
    vote: "Your vote is in",
    turn: `${who(view.gorilla)} is the Gorilla`,
    look: `${who(view.gorilla)} is peeking`,
    ready: "Thumb ready…",
    verdict: "The verdict is on the big screen",
    reward: `${who(view.guesser)} picks a reward`,
    keep: `${who(view.chooser)} picks a card`,
    forfeit: "Others must give up a card",
    race: "The leaders race for it",
    over: winner === seat ? "You win!" : `${who(winner)} wins!`,
  }[phase];
  const { cards } = players[seat];
  return html`
    <h1 role="status">${words}</h1>
    ${winner === seat ? html`<${Monkey} fur=${seat} mood="cheer" plain variant="star sway" />` : html`<${Avatar} view=${view} seat=${seat} variant="star sway" />`}
    <h2>${cards.length ? `Your ${count(cards.length, "card")}` : phase === "over" ? "No cards" : "No cards yet"}</h2>
    <${Hand} view=${view} seat=${seat} />
  `;
}

const PhoneVote = ({ view, play }) => html`
  <h1>Who looks most like a monkey?</h1>
  <div class="options ${view.players.length > 4 ? "" : "tall"}">
    ${view.players.map(
      ({ name }, seat) => html`<${Button} onClick=${() => play("vote", { for: seat })}>
        <${Avatar} view=${view} seat=${seat} /><span class="name">${name}</span>
      <//>`,
    )}
  </div>
`;

const CardOptions = ({ view, seat, onPick }) => html`
  <div class="options">
    ${view.players[seat].cards.map(
      (card) => html`<${Button} variant="pick" data-card=${card} onClick=${() => onPick(card)}>
        <${Monkey} cards=${[heldFor(view, seat, card)]} /><span>${heldName(view, seat, card)}</span>
      <//>`,
    )}
  </div>
`;

function PhoneTurn({ view, play }) {
  const [stealing, setStealing] = useState(false);
  const { players, seat, shop } = view;
  if (stealing) {
    return html`
      <h1>Which card leaves the game?</h1>
      ${players.map(
        ({ name, cards }, from) =>
          from !== seat &&
          cards.length > 0 &&
          html`<h2 class="name">${name}</h2><${CardOptions} view=${view} seat=${from} onPick=${(card) => play("buy", { item: "steal", from, card })} />`,
      )}
      <${Button} variant="quiet" onClick=${() => setStealing(false)}>Back<//>
    `;
  }
  return html`
    <h1>You are the Gorilla!</h1>
    <${Avatar} view=${view} seat=${seat} variant="star sway" />
    <${Button} variant="primary" onClick=${() => play("draw")}>Draw a See card<//>
    ${shop.length > 0 && html`<p>or spend your turn shopping</p>`}
    ${shop.map(
      ({ item, price, has_effect }) => html`<${Button} variant="ware" data-item=${item} disabled=${!has_effect || price > players[seat].bananas}
        onClick=${() => (item === "steal" ? setStealing(true) : play("buy", { item }))}>
        <${BananaCount} number=${price} />${WARES[item]}
      <//>`,
    )}
  `;
}

/** After the look the phone is put down, so from then on the card shows only under a finger. */
function PhoneSeeCard({ view, play }) {
  const [holding, setHolding] = useState(false);
  const looking = view.phase === "look";
  const release = () => setHolding(false);
  return html`
    <h1>${{ look: "For your eyes only", ready: "Phone down. Strike the pose!" }[view.phase] ?? "Mime it!"}</h1>
    <div class="secret ${looking || holding ? "open" : ""}" onPointerDown=${() => setHolding(true)} onPointerUp=${release}
      onPointerCancel=${release} onPointerLeave=${release} onContextMenu=${(event) => event.preventDefault()}>
      ${looking || holding
        ? html`<${SeeFace} see=${view.see} />`
        : html`<${Banana} /><p>Hold to look again</p>`}
    </div>
    ${looking && html`<${Button} variant="primary" onClick=${() => play("get_ready")}>Got it<//>`}
  `;
}

/** It answers to the touch itself, since a click comes only once the finger lifts. */
const PowerBanana = ({ armed, variant = "", onGrab, children }) => html`
  <button type="button" class="power ${variant}" aria-label=${armed ? "Grab the Power Banana" : undefined} disabled=${!armed}
    onPointerDown=${() => armed && onGrab()} onClick=${(event) => event.detail === 0 && onGrab()}>
    <${Banana} /><span role="status">${children}</span>
  </button>
`;

function PhoneGrab({ view, play }) {
  const { phase, seat, guesser, out, players } = view;
  const locked = out.includes(seat);
  const [variant, words] =
    guesser === seat ? ["won", "It's yours! Say your guess"]
    : locked ? ["locked", "Wrong guess. You're out until the next turn"]
    : phase === "guess" ? ["", `${players[guesser].name} got there first`]
    : ["", html`Grab it!<small>It is ${seeKind(view.see)}</small>`];
  return html`<${PowerBanana} armed=${phase === "mime" && !locked} variant=${variant} onGrab=${() => play("grab")}>${words}<//>`;
}

function PhoneRace({ view, play }) {
  const number = useRaceCountdown(view);
  const words = number === null ? "It's a tie! On your marks…" : number ? html`<b>${number}</b>` : "Go!";
  return html`<${PowerBanana} armed=${number === 0} onGrab=${() => play("grab")}>${words}<//>`;
}

function PhoneReward({ view, play }) {
  const { cards, banana } = rewardWords(view);
  return html`
    <h1>Right! Choose your reward</h1>
    <${Button} variant="offer" onClick=${() => play("reward", { choice: "cards" })}>
      <${Monkey} cards=${["left-arm-out", "right-hand-on-head"]} fur=${view.seat} plain />
      <strong>${cards[0]}</strong><span>${cards[1]}</span>
    <//>
    <${Button} variant="offer" onClick=${() => play("reward", { choice: "banana" })}>
      <${Banana} /><strong>${banana[0]}</strong><span>${banana[1]}</span>
    <//>
  `;
}

const PhoneKeep = ({ view, play }) => html`
  <h1>Keep one</h1>
  ${view.drawn.map(
    (card) => html`<${Button} variant="bare" onClick=${() => play("keep", { card })}>
      <${DoCard} id=${card} position=${view.positions[card]}><span class="note">${keepNote(view, card)}</span><//>
    <//>`,
  )}
  <p>The other goes to <span class="who">${view.players[view.seat === view.gorilla ? view.guesser : view.gorilla].name}</span>.</p>
`;

const PhoneForfeit = ({ view, play }) => html`
  <h1>Give up a card</h1>
  <p class="lead">Nobody guessed, and you have no banana to pay.</p>
  <${CardOptions} view=${view} seat=${view.seat} onPick=${(card) => play("forfeit", { card })} />
`;
