// The entry point of a guest's phone: joins the room, and then shows whatever its player has to do.

import { html, render, useRef, useState } from "../browser/preact.js";
import "../browser/presses.js";
import { savedStore } from "../browser/store.js";
import { Button } from "../controls/button.js";
import { Confirm } from "../controls/dialog.js";
import { complain, notice, useMessage } from "../controls/notice.js";
import { Banana, BananaCount } from "../drawing/banana.js";
import { Monkey } from "../drawing/monkey.js";
import { MonkeyDoPhone } from "../games/monkey-do/phone.js";
import { MonkeyTreePhone } from "../games/monkey-tree/phone.js";
import { connection, post } from "../server/api.js";
import { useLongPoll } from "../server/long-poll.js";
import { Join, Lobby } from "./join.js";

const GAMES = { game: MonkeyDoPhone, tree: MonkeyTreePhone };
const PATIENCE_MS = 5000;

const token = savedStore("token", null);
const joined = savedStore("joined", false);
const hex = (byte) => byte.toString(16).padStart(2, "0");
if (!token.get()) token.set(Array.from(crypto.getRandomValues(new Uint8Array(24)), hex).join(""));
connection.headers.Authorization = `Bearer ${token.get()}`;
connection.offline = "No signal from the party. Trying again…";

function PhonePage() {
  const [view, setView] = useState(null);
  const [problem, setProblem] = useState(null);
  const [farewell, setFarewell] = useState(null);
  const [leaving, setLeaving] = useState(false);
  const message = useMessage() ?? problem;
  const inside = joined.use();
  const latest = useRef(null);
  const busy = useRef(null);

  function accept(next) {
    const [old, game] = [latest.current?.game, next.game];
    // The answer to a move may arrive after a later view.
    if (game && old?.id === game.id && game.revision < old.revision) return;
    if (game?.revision !== old?.revision) notice.set(null);
    latest.current = { ...next, link: latest.current?.link ?? location.hash, game: game && { ...game, received: performance.now() } };
    setView(latest.current);
    setProblem(null);
    setFarewell(null);
    joined.set(true);
  }
  function goOutside(why) {
    latest.current = null;
    setView(null);
    setProblem(null);
    setFarewell(why);
    notice.set(null);
    joined.set(false);
  }
  /** A link with another code is a new invitation, and needs no word about the old one. */
  function trouble(error) {
    if (error.code === "not_joined") goOutside(latest.current?.link === location.hash ? error.message : null);
    else if (error.code !== "offline") setProblem(error.message);
  }
  useLongPoll(inside && "phone/news", accept, trouble);

  const send = (path, body) => post(`phone/${path}`, body, AbortSignal.timeout?.(PATIENCE_MS)).then((answer) => accept(answer.view));
  /** Losing a race for the same move needs no telling off: the screen shows who won. */
  async function play(type, details) {
    const { id, revision } = view.game;
    if (busy.current === revision) return;
    busy.current = revision;
    await send("moves", { game: id, revision, move: { type, ...details } }).catch((error) => (error.code === "not_joined" ? trouble(error) : error.code === "stale" || complain(error)));
    if (busy.current === revision) busy.current = null;
  }

  const game = view?.game?.seat != null ? view.game : null;
  const Game = game && GAMES[game.kind];
  const bananas = game?.options?.advanced && html`<${BananaCount} number=${game.players[game.seat].bananas} />`;
  return html`
    <header class="top">
      ${view
        ? html`<${Monkey} fur=${game?.seat ?? 0} plain /><strong class="name grow">${view.name}</strong>${bananas}
            <${Button} variant="quiet leave" onClick=${() => setLeaving(true)}>Not you?<//>`
        : html`<span class="brand"><${Banana} />posejudge</span>`}
    </header>
    <main data-phase=${game?.phase} data-revision=${game?.revision} data-screen="${game?.phase} ${game?.turn}">
      ${!inside && html`<${Join} farewell=${farewell} onJoin=${(code, name) => send("join", { code, name })} />`}
      ${view && !game && html`<${Lobby} view=${view} onName=${(name) => send("name", { name }).catch(complain)} />`}
      ${game && html`<${Game} key=${game.id} view=${game} play=${play} />`}
    </main>
    ${leaving &&
    view &&
    html`<${Confirm} title="Give ${view.name}'s seat back?" action="Give it back" onClose=${() => setLeaving(false)}
      onConfirm=${() => post("phone/leave", {}).then(() => goOutside(null), complain)}>
      You can then join under another name.
    <//>`}
    ${message && html`<p class="notice" role="alert" onClick=${() => notice.set(null)}>${message}</p>`}
  `;
}

render(html`<${PhonePage} />`, document.body);
