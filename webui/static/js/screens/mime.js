import { PLAYER_KEYS, useKeys } from "../keys.js";
import { Button, Icon } from "../parts/controls.js";
import { Avatar, Banana } from "../parts/pictures.js";
import { RecordingLight } from "../parts/recording.js";
import { Tile, Tiles, useDropCalls } from "../parts/tiles.js";
import { Viewfinder } from "../parts/viewfinder.js";
import { html, useEffect, useState } from "../preact.js";
import { hush, jingle, say } from "../sound.js";
import { seeKind } from "../words.js";

/** The mime's seconds, and the wait before it resumes, run on from the server's last word. */
function useClock({ live, phase, received }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => redraw(performance.now()), 200);
    return () => clearInterval(ticking);
  }, []);
  const since = phase === "mime" ? (performance.now() - received) / 1000 - live.resumes_in : 0;
  return { elapsed: live.elapsed === null ? null : live.elapsed + Math.max(since, 0), wait: -since };
}

export function Mime({ table, view, feed }) {
  const { name, cards } = view.players[view.gorilla];
  const tiles = feed.call?.cards;
  const drop = useDropCalls(tiles);
  const { elapsed, wait } = useClock(view);
  const miming = view.phase === "mime";
  const left = view.settings.timer && elapsed !== null ? Math.ceil(view.settings.timer - elapsed) : null;

  useEffect(() => {
    hush();
    jingle(miming ? "go" : "grab");
  }, [miming]);
  useEffect(() => void (miming && left !== null && left <= 5 && jingle("tick")), [left]);
  useEffect(() => {
    if (miming && left !== null && left <= 0) table.play("stop").then((done) => done && say("Time!"));
  }, [left, miming]);

  function tile(card) {
    const byPeople = feed.trouble || view.live.by_table.includes(card) || elapsed === null;
    const idle = view.resting.includes(card) ? "resting" : byPeople ? "table" : "unseen";
    return html`<${Tile} key=${card} id=${card} name=${view.positions[card].name} state=${idle} ...${tiles?.[card]} />`;
  }

  const Controls = view.kind === "box" ? BoxControls : GameControls;
  return html`
    <${Viewfinder} feed=${cards.length ? feed : { call: feed.call }} caption=${wait > 0 ? "Back into position!" : miming && drop}
      cards=${cards.filter((card) => !view.resting.includes(card))}>
      ${left !== null && html`<p class="timer ${left <= 5 ? "urgent" : ""}" role="timer">${Math.max(left, 0)}</p>`}
      ${wait > 0 && html`<p class="countdown" key=${Math.ceil(wait)}>${Math.ceil(wait)}</p>`}
      ${feed.call && html`<${RecordingLight} status=${view.live.recording} />`}
      ${!miming && html`<${Grabbed} view=${view} />`}
    <//>
    <aside>
      ${cards.length
        ? html`<${Tiles}>${cards.map(tile)}<//>`
        : html`<div class="free">
            <${Avatar} view=${view} seat=${view.gorilla} look="sway" />
            <h2><span class="who">${name}</span> has no cards yet. Mime away!</h2>
          </div>`}
    </aside>
    <footer><${Controls} table=${table} view=${view} /></footer>
  `;
}

const Grabbed = ({ view }) => html`
  <div class="grabbed" role="status">
    <${Banana} />
    <h1>
      ${view.kind === "box" ? "Power Banana!" : html`<span class="who">${view.players[view.guesser].name}</span> has the Power Banana!`}
    </h1>
    <p>The referee has paused.</p>
  </div>
`;

function RightOrWrong({ onAnswer }) {
  const answer = (right) => onAnswer(right).then((done) => done && jingle(right ? "right" : "wrong"));
  useKeys({ Y: () => answer(true), N: () => answer(false) });
  return html`
    <h1 class="grow">Is the guess right?</h1>
    <${Button} look="big no" onClick=${() => answer(false)}><${Icon} name="cross" />Wrong <kbd>N</kbd><//>
    <${Button} look="big yes" first onClick=${() => answer(true)}><${Icon} name="tick" />Right <kbd>Y</kbd><//>
  `;
}

export function howToGrab({ settings, phones }) {
  if (settings.banana === "keys") return phones.length ? "Hit your key or your phone!" : "Hit your key!";
  return phones.length ? "Hit the banana on your phone!" : null;
}

/** A button for each player who may grab. With keys, a press is the grab itself and is not late. */
export function Grabs({ table, view, seats, out = [] }) {
  const keys = view.settings.banana === "keys";
  const open = seats.filter((seat) => !out.includes(seat));
  const press = (player) => [PLAYER_KEYS[player], () => table.play("grab", { player })];
  useKeys(keys ? Object.fromEntries(open.map(press)) : {});
  return html`<div class="grabs ${seats.length > 5 ? "crowded" : ""}">
    ${seats.map(
      (seat) => html`<${Button} data-seat=${seat} disabled=${out.includes(seat)} first=${!keys && seat === open[0]}
        onClick=${() => table.play("grab", { player: seat, tapped: true })}>
        ${keys && html`<kbd>${PLAYER_KEYS[seat]}</kbd>`}<span class="name">${view.players[seat].name}</span>
      <//>`,
    )}
  </div>`;
}

function GameControls({ table, view }) {
  if (view.phase === "guess") {
    return html`<${RightOrWrong} onAnswer=${(right) => table.play("guess", { right })} />`;
  }
  const seats = view.players.map((_, seat) => seat).filter((seat) => seat !== view.gorilla);
  return html`
    <div class="grow">
      <p>
        <strong>It is ${seeKind(view.see)}.</strong>
        ${` ${howToGrab(view) ?? "Who grabbed the Power Banana?"}`}
      </p>
      <${Grabs} table=${table} view=${view} seats=${seats} out=${view.out} />
    </div>
    <${Button} look="quiet" onClick=${() => table.play("stop", { tapped: true })}>Give up<//>
  `;
}

function BoxControls({ table, view }) {
  if (view.phase === "guess") {
    return html`<${RightOrWrong} onAnswer=${(right) => table.play(right ? "stop" : "resume")} />`;
  }
  return html`
    <h1 class="grow"><span class="who">${view.players[view.gorilla].name}</span> is miming</h1>
    <${Button} look="big" onClick=${() => table.play("grab", { tapped: true })}><${Icon} name="pause" />Banana grabbed<//>
    <${Button} look="primary" first onClick=${() => table.play("stop", { tapped: true })}>Stop<//>
  `;
}
