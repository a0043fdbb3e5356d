// A guest's phone: joins the room, and then shows whatever its player has to do.

import { line, post } from "../api.js";
import { useNews } from "../news.js";
import { Banana, Bananas, Monkey } from "../parts/pictures.js";
import { html, render, useRef, useState } from "../preact.js";
import { complain, notice, remembered } from "../shared.js";
import { Join, Lobby } from "./join.js";
import { MonkeyDo } from "./monkey-do.js";
import { MonkeyTree } from "./monkey-tree.js";

const GAMES = { game: MonkeyDo, tree: MonkeyTree };
const PATIENCE_MS = 5000;

const token = remembered("token", null);
const joined = remembered("joined", false);
const hex = (byte) => byte.toString(16).padStart(2, "0");
if (!token.get()) token.set(Array.from(crypto.getRandomValues(new Uint8Array(24)), hex).join(""));
line.headers.Authorization = `Bearer ${token.get()}`;
line.offline = "No signal. Your seat is kept: trying again…";

function Phone() {
  const [view, setView] = useState(null);
  const [offline, setOffline] = useState(null);
  const message = notice.use() ?? offline;
  const inside = joined.use();
  const latest = useRef(null);
  const busy = useRef(null);

  function accept(next) {
    const [old, game] = [latest.current?.game, next.game];
    // The answer to a move may arrive after later news.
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
  useNews(inside && "phone/news", accept, trouble);

  const send = (path, body) => post(`phone/${path}`, body, AbortSignal.timeout?.(PATIENCE_MS)).then((news) => accept(news.view));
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
  const bananas = game?.options?.advanced && html`<${Bananas} number=${game.players[game.seat].bananas} />`;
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

render(html`<${Phone} />`, document.body);
