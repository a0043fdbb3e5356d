// A phone before it has a seat: the room code, the player's name, and the lobby.

import { html, useEffect, useState } from "../browser/preact.js";
import { Button } from "../controls/button.js";
import { complain, notice } from "../controls/notice.js";
import { Monkey } from "../drawing/monkey.js";
import { post } from "../server/api.js";

export function Join({ onJoin }) {
  const [code, setCode] = useState(location.hash.slice(1));
  // The players who have no phone yet, once the code has been taken.
  const [free, setFree] = useState(null);
  const [name, setName] = useState("");
  function knock() {
    notice.set(null);
    return post("phone/knock", { code }).then((room) => setFree(room.free), complain);
  }
  useEffect(() => void (code && knock()), []);
  const join = (as) => onJoin(code, as).then(() => notice.set(null), (error) => (error.code === "wrong_code" && setFree(null), complain(error)));
  function submit(event) {
    event.preventDefault();
    if (free) join(name);
    else knock();
  }
  return html`
    <${Monkey} cards=${["right-hand-in-air"]} plain variant="star sway" />
    <h1>${free ? "Who are you?" : "Join the party"}</h1>
    ${free && html`<${FreeSeats} names=${free} onPick=${join} />`}
    <form class="stack" onSubmit=${submit}>
      ${free
        ? html`<input key="name" type="text" aria-label="Your name" placeholder=${free.length ? "Somebody else" : "Your name"}
            maxlength="20" autocomplete="given-name" value=${name} onInput=${(event) => setName(event.target.value)} />`
        : html`<input key="code" type="text" class="code" aria-label="Room code" placeholder="Room code" maxlength="12" autocomplete="off"
            autocapitalize="characters" autocorrect="off" spellcheck=${false} value=${code} onInput=${(event) => setCode(event.target.value)} />`}
      <button class="button primary" disabled=${!(free ? name : code).trim()}>${free ? "Join" : "Next"}</button>
    </form>
  `;
}

const FreeSeats = ({ names, onPick }) =>
  names.length > 0 &&
  html`<div class="options">
    ${names.map((name) => html`<${Button} key=${name} onClick=${() => onPick(name)}><span class="name">${name}</span><//>`)}
  </div>`;

export function Lobby({ view: { game, free }, onName }) {
  const seats = game && game.phase !== "over" ? free : [];
  return html`
    <${Monkey} mood="cheer" plain variant="star sway" />
    <h1>You're in!</h1>
    <p class="lead">Watch the big screen. You play from the next game.</p>
    ${seats.length > 0 && html`<p>Already playing, as one of these?</p><${FreeSeats} names=${seats} onPick=${onName} />`}
  `;
}
