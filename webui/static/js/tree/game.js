// Monkey Tree on the big screen.

import { get, post } from "../api.js";
import { Button, Icon, Switch } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { html, useEffect, useState } from "../preact.js";
import { complain, go, remembered } from "../shared.js";
import { jingle, say } from "../sound.js";
import { useTable } from "../table.js";
import { count } from "../words.js";
import { Board, colour } from "./board.js";
import { useKeyboardFocus } from "./focus.js";
import { Help, Legend } from "./help.js";
import { Log } from "./log.js";
import { showMs } from "./motion.js";
import { Scores } from "./scores.js";
import { Advice, Controls, points, useChoice } from "./turn.js";
import { winnerWords } from "./words.js";

const THINKING_MS = 450;
const QUICK_MS = 60;
const RETRY_MS = 3000;

/** The base game and the expansions whose rules this browser has been shown. */
const explained = remembered("tree-explained", []);
const openHands = remembered("tree-open-hands", false);
const quickBots = remembered("tree-quick-bots", false);

export function TreeGame() {
  const table = useTable("tree");
  const { view } = table;
  const [asked, setAsked] = useState(false);
  const known = explained.use();
  useEffect(() => void (view === null && location.replace("#/tree-new")), [view]);
  if (!view) return html`<${Frame} table=${table} />`;

  const topics = ["base", ...view.expansions];
  const helping = asked || topics.some((topic) => !known.includes(topic));
  function closeHelp() {
    explained.set([...new Set([...known, ...topics])]);
    setAsked(false);
  }
  const links = html`
    <${Button} look="quiet" onClick=${() => setAsked(true)}><${Icon} name="query" />How to play<//>
    <a class="button quiet" href="#/tree-new">New game</a>
  `;
  const title = `Monkey Tree · ${view.deck ? `${count(view.deck, "tile")} in the deck` : "the deck is empty"}`;
  return html`<${Frame} title=${title} table=${table} links=${links} look="tree">
    <${Playing} key=${view.id} table=${table} paused=${helping} />
    ${helping && html`<${Help} expansions=${view.expansions} onClose=${closeHelp} />`}
  <//>`;
}

/** Each bot move is asked for once the last has been shown. Another tab may ask first, which is no fault. */
function useBots(view, paused) {
  const quick = quickBots.use();
  useEffect(() => {
    if (paused || !view.players[view.to_play]?.bot) return;
    const ask = () => {
      waiting = setTimeout(ask, RETRY_MS);
      post("tree/moves", { revision: view.revision, move: { type: "bot" } }).catch((error) => ["stale", "offline"].includes(error.code) || complain(error));
    };
    let waiting = setTimeout(ask, quick ? QUICK_MS : showMs(view) + THINKING_MS);
    return () => clearTimeout(waiting);
  }, [view.revision, paused, quick]);
}

/** The room's view, or that of the one player whose tiles may be on the big screen. */
function useSeat(view, seat) {
  const [own, setOwn] = useState(null);
  const current = own?.seat === seat && own.revision === view.revision;
  // Every piece of news is a new `view`, so a request that fails is made again.
  useEffect(() => {
    if (seat === null || current) return;
    let wanted = true;
    get(`tree/seat?${new URLSearchParams({ name: view.players[seat].name })}`).then((next) => wanted && next?.id === view.id && setOwn(next), () => {});
    return () => (wanted = false);
  }, [seat, view]);
  if (own?.seat !== seat || own.revision < view.revision - 2) return view;
  return current ? own : { ...own, legal: [] };
}

function Playing({ table, paused }) {
  const room = table.view;
  const { players, phones, to_play: toPlay } = room;
  const [unveiled, setUnveiled] = useState(null);
  const open = openHands.use();
  const people = players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  const person = people.includes(toPlay);
  const alone = people.length === 1 && !phones.length;
  const turn = `${room.turn}/${toPlay}`;
  const showing = person && (unveiled === turn || (open && !phones.includes(toPlay)));
  const view = useSeat(room, alone ? 0 : showing ? toPlay : null);
  const choice = useChoice(view, table.play);
  useBots(room, paused);
  useKeyboardFocus([view.revision, view.legal.length, choice.chosen]);
  // Or an undo would bring a hand back in front of the next player.
  useEffect(() => void (unveiled !== turn && setUnveiled(null)), [turn]);

  const name = players[view.to_play]?.name;
  const veiled = person && !alone && !showing;
  const otherwise = !veiled ? "Point at any tile to see what it does." : phones.includes(toPlay) ? `${name} is choosing on their phone.` : "Everyone else, look away from the tiles.";
  return html`
    <${Board} view=${view} ...${choice} />
    ${view.phase === "over"
      ? html`<${Ending} table=${table} view=${view} />`
      : html`<aside class="panel">
          <h2 class="whose ${colour(view, view.to_play)}"><span class="name">${name}</span><span>to play</span></h2>
          <${Advice} view=${view} choice=${choice} otherwise=${otherwise} />
          ${veiled &&
          html`<${Button} key=${turn} look=${phones.includes(toPlay) ? "quiet" : "primary"} first=${!phones.includes(toPlay)} onClick=${() => setUnveiled(turn)}>
            ${phones.includes(toPlay) ? "Play it here instead" : "Show my tiles"}
          <//>`}
          ${view.seat != null &&
          html`<${Controls} view=${view} choice=${choice} />
            <p>Your score so far: <strong>${points(view.players[view.seat].pile)}</strong></p>`}
          <${Log} view=${view} />
          <${Legend} title="Land on the fruit that you spent:" />
          <div class="row wraps">
            ${!alone && people.some((seat) => !phones.includes(seat)) && html`<${Switch} checked=${open} onChange=${openHands.set}>Open hands<//>`}
            ${people.length < players.length && html`<${Switch} checked=${quickBots.get()} onChange=${quickBots.set}>Quick bots<//>`}
          </div>
        </aside>`}
  `;
}

function Ending({ table, view }) {
  const { players, expansions } = view;
  useEffect(() => {
    jingle("win");
    say(winnerWords(view));
  }, []);
  const names = players.flatMap(({ name, bot }) => (bot ? [] : [name]));
  const bots = players.flatMap(({ bot }) => bot ?? []);
  return html`<aside class="panel ending-panel">
    <h1>${winnerWords(view)}</h1>
    <p>Nobody can move, so the piles are counted.</p>
    <${Scores} view=${view} />
    <${Button} look="primary" onClick=${() => table.begin({ names, bots, expansions })}>Play again<//>
    <${Button} look="quiet" onClick=${() => go("tree-new")}>Change players or expansions<//>
  </aside>`;
}
