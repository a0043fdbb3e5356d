// The trees, on the big screen and on a phone.

import { Icon } from "../parts/controls.js";
import { Monkey } from "../parts/pictures.js";
import { html, useEffect, useLayoutEffect, useRef } from "../preact.js";
import { jingle } from "../sound.js";
import { count } from "../words.js";
import { Forest } from "./forest.js";
import { box, layout } from "./layout.js";
import { journeyMs, lastEvents, lastJourney, travel } from "./motion.js";
import { key, targets } from "./targets.js";
import { Face } from "./tile.js";
import { tileName } from "./words.js";

const CLINGING = ["left-hand-in-air", "right-arm-out"];

/** A player's colour, which partners share. It never stands without their initial or name. */
export const colour = (view, seat) => `team-${view.players[seat].team}`;

/** `onPoint` is told of the space that the pointer or a finger is on, or of none. */
export function Board({ view, chosen = null, quiet, onMove, onPoint }) {
  const plan = layout(view.trees, view.phase === "grow" && view.legal.length ? 0.8 : 0);
  const lit = targets(view, chosen, plan);
  const litSpaces = new Set(lit.flatMap(({ at }) => (at ? [key(at)] : [])));
  const journey = lastJourney(view);
  const frame = useRef();
  const opened = useRef(view.moves_made);

  // Only the next move is acted out. One that a refresh or an undo comes back to has been seen.
  const fresh = useRef(false);
  if (opened.current !== view.moves_made) {
    fresh.current = view.moves_made > opened.current;
    opened.current = view.moves_made;
  }
  useLayoutEffect(() => {
    if (!journey || !fresh.current) return;
    travel(frame.current.querySelector(`[data-monkey="${journey.monkey}"]`), journey, plan);
    if (!quiet) jingle(journey.what === "fall" ? "fall" : "hop");
  }, [view.moves_made]);
  useEffect(() => bringIntoView(frame.current), [view.moves_made, chosen, lit.length]);

  const pointing = (place) => ({ onPointerEnter: () => onPoint(place), onPointerLeave: (event) => event.pointerType === "mouse" && onPoint(null) });
  const size = { "--wide": plan.width, "--high": plan.height, "--travel": `${fresh.current ? journeyMs(journey) : 0}ms` };
  return html`<div class="board-frame" ref=${frame}>
    <div class="board ${litSpaces.size ? "choosing" : ""}" style=${size}>
      <${Forest} view=${view} plan=${plan} />
      ${view.board.map(
        ({ at, tile, face_down }) => html`<div key="${key(at)}/${tileName(tile)}" class="laid ${litSpaces.has(key(at)) ? "lit" : ""}" style=${plan.space(at)}
          role="img" aria-label=${tileName(tile)} ...${pointing(at)}>
          <${Face} tile=${tile} secret=${face_down} />
        </div>`,
      )}
      ${view.floor.map(
        ({ at, tiles }) => html`<div key="heap ${key(at)}" class="heap ${view.monkeys.some((monkey) => key(monkey.at) === key(at)) ? "underfoot" : ""}"
          style=${plan.space(at)} role="img" aria-label="A heap of ${count(tiles.length, "tile")}" ...${pointing(at)}>
          <${Face} tile=${tiles.at(-1)} />${tiles.length > 1 && html`<b>×${tiles.length}</b>`}
        </div>`,
      )}
      ${fresh.current && lastEvents(view).map((event, index) => html`<${Flight} key="flight ${event.move}/${index}" view=${view} event=${event} plan=${plan} />`)}
      ${view.players.map((_, seat) => html`<${Plate} key="plate ${seat}" view=${view} seat=${seat} plan=${plan} />`)}
      ${view.monkeys.map((_, number) => html`<${Climber} key="monkey ${number}" view=${view} number=${number} plan=${plan} />`)}
      ${lit.map(
        ({ at, box, icon, label, match, move }) => html`<button type="button" key=${JSON.stringify(move)} class="target ${match ? "match" : ""} ${icon ? "zone" : ""}"
          style=${box} aria-label=${label} onClick=${(event) => event.detail < 2 && onMove(move)} ...${at && pointing(at)}>
          ${icon && html`<${Icon} name=${icon} />`}${match && html`<b>★</b>`}
        </button>`,
      )}
    </div>
  </div>`;
}

/** On a small screen the board scrolls, and follows the action. */
function bringIntoView(frame) {
  const boxes = [...frame.querySelectorAll(".target:not(.zone), .climber.active")].map((one) => one.getBoundingClientRect());
  if (!boxes.length) return;
  const middle = (Math.min(...boxes.map(({ left }) => left)) + Math.max(...boxes.map(({ right }) => right))) / 2;
  const { left, width } = frame.getBoundingClientRect();
  frame.scrollTo({ left: frame.scrollLeft + middle - left - width / 2, behavior: "smooth" });
}

function Climber({ view, number, plan }) {
  const { seat, at } = view.monkeys[number];
  const sharing = view.monkeys.flatMap((other, index) => (key(other.at) === key(at) ? [index] : []));
  const style = plan.space(at);
  if (sharing.length > 1) style["--x"] += sharing[0] === number ? -0.3 : 0.3;
  const over = view.phase === "over";
  const won = over && view.winning_teams.includes(view.players[seat].team);
  const { name } = view.players[seat];
  return html`<div class="climber ${colour(view, seat)} ${!over && number === view.active ? "active" : ""}" data-monkey=${number} style=${style} role="img" aria-label="${name}'s monkey">
    <${Monkey} cards=${at[2] && !over ? CLINGING : []} fur=${seat} mood=${won ? "cheer" : "happy"} plain /><b>${[...name][0]}</b>
  </div>`;
}

function Plate({ view, seat, plan }) {
  const { name, hand, pile } = view.players[seat];
  const [from, to] = plan.plot(seat);
  return html`<div class="plate ${colour(view, seat)} ${seat === view.to_play ? "active" : ""}" style=${box(from + 0.06, plan.floor + 0.2, to - from - 0.12, 0.95)}>
    <strong class="name">${name}</strong><span class="name">Hand ${hand.length} · Pile ${pile.length}</span>
  </div>`;
}

/** A tile stays where it was until the monkey is there, and then flies to its owner or the floor. */
function Flight({ view, event: { what, monkey, path, tile }, plan }) {
  if (!["receive", "throw", "gather", "mango"].includes(what)) return null;
  const [tree, column, level] = path[0];
  const [from, to] = plan.plot(view.monkeys[monkey].seat);
  const [x, y] = what === "throw" ? [plan.x(tree, column), plan.y(0)] : [(from + to) / 2, plan.floor + 0.6];
  const style = { ...plan.space(path[0]), "--dx": x - plan.x(tree, column), "--dy": y - plan.y(level) };
  return html`<div class="flight" style=${style}><${Face} tile=${tile} /></div>`;
}
