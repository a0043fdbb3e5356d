// A player's side of a turn: what to do now, their tiles, and the choices that are not on the board.

import { Button } from "../parts/controls.js";
import { html, useState } from "../preact.js";
import { capital, count } from "../words.js";
import { key } from "./targets.js";
import { Badge, Face, Fruit } from "./tile.js";
import { BADGES, FRUITS, badgeWords, matchWords, tileName, tileSteps, tileWords } from "./words.js";

export const points = (tiles) => tiles.reduce((sum, tile) => sum + tile.number, 0);

/** What the board and the hand share: the tile that is chosen, and the space that is pointed at. */
export function useChoice(view, play) {
  const moment = `${view.id}/${view.revision}/${view.seat}`;
  const [picked, pick] = useState({});
  const [pointed, point] = useState({});
  return {
    chosen: picked.moment === moment ? picked.index : null,
    onChoose: (index) => (pick({ moment, index }), point({})),
    pointed: pointed.moment === moment ? pointed.place : null,
    onPoint: (place) => point({ moment, place }),
    onMove: ({ type, ...details }) => play(type, details),
  };
}

const climbs = ({ ways }) => ways.includes("up");
const offers = (view, ...types) => view.legal.some(({ type }) => types.includes(type));

/** A first game is often lost by scoring every tile, and then having none to climb with. */
function warning({ players, seat, taken }) {
  if (players[seat].hand.some(climbs)) return "";
  return taken.some(climbs) ? "You hold no tile that climbs, and at the bottom you would be stuck." : "Only an up arrow climbs.";
}

/** It may have gone by while the player was looking elsewhere. */
function theft({ news, monkeys, players, seat }) {
  const last = news.findLast(({ monkey, what, number }) => (what === "coconut" && number === seat) || (monkeys[monkey].seat === seat && what !== "pass"));
  const thief = monkeys[last?.monkey]?.seat ?? seat;
  return thief === seat ? "" : `${players[thief].name} stole one of your tiles! `;
}

function advice(view, tile) {
  const { phase, taken, news } = view;
  const them = taken.length > 1 ? "them all" : "it";
  if (phase === "decide") return `Score ${them} for good, or keep ${them} to move with? ${warning(view)}`;
  if (phase === "mango") return "Mangoes match! Take a lit tile too.";
  if (phase === "coconut") return "Coconuts match! Take a random tile from whose hand?";
  if (phase !== "move") return `${BADGES[phase][0]}! You may ${BADGES[phase][1]}.`;
  if (tile) return `Go ${tileSteps(tile)}: pick a lit space. ${matchWords(tile)}`;
  const free = [offers(view, "fall") && "fall to a lit space", offers(view, "walk") && "walk to a lit heap"].filter(Boolean);
  const ways = [...free.map((way) => `${way} for free`), offers(view, "spend") && "pick a tile to spend"].filter(Boolean);
  return `${news.at(-1)?.what === "fig" ? "Figs match, so move again! " : theft(view)}${capital(ways.join(", or "))}.`;
}

function aboutSpace(view, place, spent) {
  const heap = view.floor.find(({ at }) => key(at) === key(place));
  if (heap) return `A heap of ${count(heap.tiles.length, "tile")}, worth ${points(heap.tiles)}. Walk or drop onto it.`;
  const { tile } = view.board.find(({ at }) => key(at) === key(place)) ?? {};
  if (!tile || tile.fruit !== spent?.fruit) return tileWords(tile);
  return `A match: ${FRUITS[tile.fruit]}. ${tile.badge ? badgeWords(tile.badge) : ""}`;
}

/** One line that says what to do, or what the tile under the pointer does. */
export function Advice({ view, choice: { chosen, pointed }, otherwise }) {
  const spent = view.players[view.seat]?.hand[chosen];
  const words = pointed ? aboutSpace(view, pointed, spent) : view.legal.length ? advice(view, spent) : otherwise;
  const { phase } = view;
  const mark = !pointed && (phase in BADGES ? html`<${Badge} name=${phase} />` : phase in FRUITS && html`<${Fruit} name=${phase} />`);
  return html`<p class="tree-advice" role="status">${mark}<span>${words}</span></p>`;
}

function Hand({ view, choice: { chosen, onChoose } }) {
  const { hand } = view.players[view.seat];
  const usable = (index) => view.legal.some((move) => move.type === "spend" && move.tile === index);
  return html`<div class="in-hand ${hand.length > 8 ? "crowded" : ""} ${view.phase === "move" && view.legal.length ? "picking" : ""}" role="group" aria-label="Hand">
    ${hand.map(
      (tile, index) => html`<button type="button" class="hand-tile" aria-label="${tileName(tile)}, ${tileSteps(tile)}" title=${tileWords(tile)}
        aria-pressed=${index === chosen} disabled=${!usable(index)} onClick=${() => onChoose(index === chosen ? null : index)}>
        <${Face} tile=${tile} />
      </button>`,
    )}
    ${!hand.length && html`<p>No tiles in hand.</p>`}
    ${chosen !== null && offers(view, "fall", "walk") && html`<${Button} look="quiet" onClick=${() => onChoose(null)}>${offers(view, "fall") ? "Fall" : "Walk"}<//>`}
  </div>`;
}

const Decision = ({ view: { taken }, onMove }) => html`
  <div class="decision">
    <div class="in-hand ${taken.length > 4 ? "crowded" : ""}" role="group" aria-label="Received">
      ${taken.map((tile) => html`<span class="hand-tile" role="img" aria-label=${tileName(tile)} title=${tileWords(tile)}><${Face} tile=${tile} /></span>`)}
    </div>
    <${Button} look="yes" onClick=${() => onMove({ type: "decide", to: "pile" })}>Score +${points(taken)}<//>
    <${Button} onClick=${() => onMove({ type: "decide", to: "hand" })}>Keep<//>
  </div>
`;

export function Controls({ view, choice }) {
  const others = view.legal.filter(({ type }) => ["coconut", "skip"].includes(type));
  return html`
    ${offers(view, "decide") && html`<${Decision} view=${view} onMove=${choice.onMove} />`}
    ${others.length > 0 &&
    html`<div class="rivals">
      ${others.map(
        (move) => html`<${Button} look=${move.type === "skip" ? "quiet" : ""} onClick=${() => choice.onMove(move)}>
          <span class="name">${move.type === "skip" ? "No thanks" : view.players[move.from].name}</span>
        <//>`,
      )}
    </div>`}
    <${Hand} view=${view} choice=${choice} />
  `;
}
