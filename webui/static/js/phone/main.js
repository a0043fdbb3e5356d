// The entry point of a guest's phone: joins the room, and then shows whatever its player has to do.

import { html, render, useRef, useState } from "../browser/preact.js";
import { savedStore } from "../browser/store.js";
import { complain, notice } from "../controls/notice.js";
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
connection.offline = "No signal. Your seat is kept: trying again…";

function PhonePage() {
  const [view, setView] = useState(null);
  const [offline, setOffline] = useState(null);
  const message = notice.use() ?? offline;
  const inside = joined.use();
  const latest = useRef(null);
  const busy = useRef(null);

  function accept(next) {
    const [old, game] = [latest.current?.game, next.game];
    // The answer to a move may arrive after a later view.
    if (game && old?.id === game.id && game.revision < old.revision) return;
    if (game?.revision !== old?.revision) notice.set(null);
    latest.current = { ...next, game: game && { ...game, received: performance.now() } };
    setView(latest.current);
    setOffline(null);
    joined.set(true);
  }
  function trouble(error) {
    if (error.code !== "not_joined") return setOffline(error.message);
    latest.current = null;
    setView(null);
    setOffline(null);
    joined.set(false);
  }
  useLongPoll(inside && "phone/news", accept, trouble);

  const send = (path, body) => post(`phone/${path}`, body, AbortSignal.timeout?.(PATIENCE_MS)).then((answer) => accept(answer.view));
  /** Losing a race for the same move needs no telling off: the screen shows who won. */
  async function play(type, details) {
    const { id, revision } = view.game;
    if (busy.current === revision) return;
    busy.current = revision;
    await send("moves", { game: id, revision, move: { type, ...details } }).catch((error) => error.code === "stale" || complain(error));
    if (busy.current === revision) busy.current = null;
  }

  const game = view?.game?.seat != null ? view.game : null;
  const Game = game && GAMES[game.kind];
  const bananas = game?.options?.advanced && html`<${BananaCount} number=${game.players[game.seat].bananas} />`;
  return html`
    <header class="top">
      ${view
        ? html`<${Monkey} fur=${game?.seat ?? 0} plain /><strong class="name grow">${view.name}</strong>${bananas}`
        : html`<span class="brand"><${Banana} />posejudge</span>`}
    </header>
    <main data-phase=${game?.phase} data-revision=${game?.revision}>
      ${!inside && html`<${Join} onJoin=${(code, name) => send("join", { code, name })} />`}
      ${view && !game && html`<${Lobby} view=${view} onName=${(name) => send("name", { name }).catch(complain)} />`}
      ${game && html`<${Game} key=${game.id} view=${game} play=${play} />`}
    </main>
    ${message && html`<p class="notice" role="alert" onClick=${() => notice.set(null)}>${message}</p>`}
  `;
}

render(html`<${PhonePage} />`, document.body);
