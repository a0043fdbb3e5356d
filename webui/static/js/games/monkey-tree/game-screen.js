// Monkey Tree on the big screen.

import { go } from "../../browser/navigation.js";
import { html, useEffect, useState } from "../../browser/preact.js";
import { jingle, say } from "../../browser/sound.js";
import { savedStore } from "../../browser/store.js";
import { Button } from "../../controls/button.js";
import { Icon } from "../../controls/icon.js";
import { Switch } from "../../controls/inputs.js";
import { HostPage } from "../../host/page.js";
import { get } from "../../server/api.js";
import { useTable } from "../../server/table.js";
import { count } from "../../text/format.js";
import { MoveAdvice } from "./advice.js";
import { Board, teamColour } from "./board/board.js";
import { quickBots, useBots } from "./bots.js";
import { FinalScores } from "./final-scores.js";
import { Legend, MonkeyTreeHelp } from "./help.js";
import { useKeyboardFocus } from "./keyboard-focus.js";
import { MoveControls, useSelection } from "./move-controls.js";
import { MoveLog } from "./move-log.js";
import { points } from "./view.js";
import { winnerWords } from "./words.js";

/** The base game and the expansions whose rules this browser has been shown. */
const explained = savedStore("tree-explained", []);
const openHands = savedStore("tree-open-hands", false);

export function MonkeyTreeScreen() {
  const table = useTable("tree");
  const { view } = table;
  const [asked, setAsked] = useState(false);
  const known = explained.use();
  useEffect(() => void (view === null && location.replace("#/tree-new")), [view]);
  if (!view) return html`<${HostPage} table=${table} />`;

  const topics = ["base", ...view.expansions];
  const helping = asked || topics.some((topic) => !known.includes(topic));
  function closeHelp() {
    explained.set([...new Set([...known, ...topics])]);
    setAsked(false);
  }
  const links = html`
    <${Button} variant="quiet" onClick=${() => setAsked(true)}><${Icon} name="query" />How to play<//>
    <a class="button quiet" href="#/tree-new">New game</a>
  `;
  const title = `Monkey Tree · ${view.deck ? `${count(view.deck, "tile")} in the deck` : "the deck is empty"}`;
  return html`<${HostPage} title=${title} table=${table} links=${links} variant="tree">
    <${Playing} key=${view.id} table=${table} paused=${helping} />
    ${helping && html`<${MonkeyTreeHelp} expansions=${view.expansions} onClose=${closeHelp} />`}
  <//>`;
}

/** The room's view, or that of the one player whose tiles may be on the big screen. */
function useSeatView(view, seat) {
  const [own, setOwn] = useState(null);
  const current = own?.seat === seat && own.revision === view.revision;
  // Every answer to the long poll is a new `view`, so a request that fails is made again.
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
  const [revealed, setRevealed] = useState(null);
  const open = openHands.use();
  const people = players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  const person = people.includes(toPlay);
  const alone = people.length === 1 && !phones.length;
  const turn = `${room.turn}/${toPlay}`;
  const showing = person && (revealed === turn || (open && !phones.includes(toPlay)));
  const view = useSeatView(room, alone ? 0 : showing ? toPlay : null);
  const selection = useSelection(view, table.play);
  useBots(room, paused);
  useKeyboardFocus([view.revision, view.legal.length, selection.chosen]);
  // Or an undo would bring a hand back in front of the next player.
  useEffect(() => void (revealed !== turn && setRevealed(null)), [turn]);

  const name = players[view.to_play]?.name;
  const hidden = person && !alone && !showing;
  const otherwise = !hidden ? "Point at any tile to see what it does." : phones.includes(toPlay) ? `${name} is choosing on their phone.` : "Everyone else, look away from the tiles.";
  return html`
    <${Board} view=${view} ...${selection} />
    ${view.phase === "over"
      ? html`<${Ending} table=${table} view=${view} />`
      : html`<aside class="panel">
          <h2 class="whose ${teamColour(view, view.to_play)}"><span class="name">${name}</span><span>to play</span></h2>
          <${MoveAdvice} view=${view} selection=${selection} otherwise=${otherwise} />
          ${hidden &&
          html`<${Button} key=${turn} variant=${phones.includes(toPlay) ? "quiet" : "primary"} first=${!phones.includes(toPlay)} onClick=${() => setRevealed(turn)}>
            ${phones.includes(toPlay) ? "Play it here instead" : "Show my tiles"}
          <//>`}
          ${view.seat != null &&
          html`<${MoveControls} view=${view} selection=${selection} />
            <p>Your score so far: <strong>${points(view.players[view.seat].pile)}</strong></p>`}
          <${MoveLog} view=${view} />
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
    <${FinalScores} view=${view} />
    <${Button} variant="primary" onClick=${() => table.begin({ names, bots, expansions })}>Play again<//>
    <${Button} variant="quiet" onClick=${() => go("tree-new")}>Change players or expansions<//>
  </aside>`;
}
