// Monkey See Monkey Do on a phone: its player's own choice if there is one, and else their cards.

import { html, useState } from "../../browser/preact.js";
import { DoCard } from "../../cards/do-card.js";
import { Hand } from "../../cards/hand.js";
import { heldFor, heldName } from "../../cards/held.js";
import { Button } from "../../controls/button.js";
import { Due } from "../../controls/due.js";
import { Banana, BananaCount } from "../../drawing/banana.js";
import { Avatar, Monkey } from "../../drawing/monkey.js";
import { useBuzz } from "../../phone/buzz.js";
import { count } from "../../text/format.js";
import { GoPhone } from "../goes/phone.js";
import { PhoneGuess, PhoneSeeCard } from "./phone/gorilla.js";
import { PhoneGrab, PhoneRace } from "./phone/power-banana.js";
import { PhoneVerdict } from "./phone/verdict.js";
import { WARES, keepNote, rewardWords } from "./words.js";

export function MonkeyDoPhone({ view, play }) {
  const { phase, seat, gorilla, guesser, chooser, waiting, players } = view;
  const Own = {
    vote: !players[seat].voted && PhoneVote,
    turn: seat === gorilla && PhoneTurn,
    look: seat === gorilla && PhoneSeeCard,
    ready: seat === gorilla && PhoneSeeCard,
    mime: seat === gorilla ? PhoneSeeCard : PhoneGrab,
    guess: seat !== gorilla ? PhoneGrab : guesser === null ? PhoneSeeCard : PhoneGuess,
    verdict: PhoneVerdict,
    reward: seat === guesser && PhoneReward,
    keep: seat === chooser && PhoneKeep,
    forfeit: waiting.includes(seat) && PhoneForfeit,
    hold_off: GoPhone,
    race: waiting.includes(seat) && PhoneRace,
  }[phase];
  const Screen = !players[seat].absent && Own;
  useBuzz(Screen);
  return html`<${Screen || Watching} key=${view.turn} view=${view} play=${play} />`;
}

function Watching({ view, play }) {
  const { phase, seat, players, winner } = view;
  const who = (other) => players[other]?.name;
  const words = {
    vote: "Your vote is in",
    turn: `${who(view.gorilla)} is the Gorilla`,
    look: `${who(view.gorilla)} is peeking`,
    ready: "Thumb ready…",
    reward: `${who(view.guesser)} picks a reward`,
    keep: `${who(view.chooser)} picks a card`,
    forfeit: "Others must give up a card",
    race: "The leaders race for it",
    over: winner === seat ? "You win!" : `${who(winner)} wins!`,
  }[phase];
  const { cards, absent } = players[seat];
  const away = absent && phase !== "over";
  return html`
    <h1 role="status">${away ? "You are sitting out" : words}</h1>
    ${away && html`<${Button} variant="primary" onClick=${() => play("sit_out", { out: false })}>Come back<//>`}
    ${winner === seat ? html`<${Monkey} fur=${view.furs[seat]} mood="cheer" plain variant="star sway" />` : html`<${Avatar} view=${view} seat=${seat} variant="star sway" />`}
    <h2>${cards.length ? `Your ${count(cards.length, "card")}` : phase === "over" ? "No cards" : "No cards yet"}</h2>
    <${Hand} view=${view} seat=${seat} />
  `;
}

const PhoneVote = ({ view, play }) => html`
  <h1>Who looks most like a monkey?</h1>
  <div class="options ${view.players.length > 4 ? "" : "tall"}">
    ${view.players.map(
      ({ name, absent }, seat) => !absent && html`<${Button} onClick=${() => play("vote", { for: seat })}>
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

function PhoneReward({ view, play }) {
  const { cards, banana } = rewardWords(view);
  return html`
    <h1>Right! Choose your reward</h1>
    <${Button} variant="offer" onClick=${() => play("reward", { choice: "cards" })}>
      <${Monkey} cards=${["left-arm-out", "right-hand-on-head"]} fur=${view.furs[view.seat]} plain />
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
      <${DoCard} id=${heldFor(view, view.seat, card)} position=${view.positions[heldFor(view, view.seat, card)]}><span class="note">${keepNote(view, card)}</span><//>
    <//>`,
  )}
  <p>The other goes to <span class="who">${view.players[view.seat === view.gorilla ? view.guesser : view.gorilla].name}</span>.</p>
  <${Due} view=${view}>The better one is kept<//>
`;

const PhoneForfeit = ({ view, play }) => html`
  <h1>Give up a card</h1>
  <p class="lead">Nobody guessed, and you have no banana to pay.</p>
  <${CardOptions} view=${view} seat=${view.seat} onPick=${(card) => play("forfeit", { card })} />
`;
