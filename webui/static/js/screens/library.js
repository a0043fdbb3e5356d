// Every saved turn, by game and player.

import { post } from "../api.js";
import { useJobs } from "../jobs.js";
import { Button, Confirm, FileButton, Icon, Select } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { Monkey } from "../parts/pictures.js";
import { RecordingSwitch } from "../parts/recording.js";
import { Resume } from "../parts/resume.js";
import { turnPath } from "../playback.js";
import { html, useEffect, useState } from "../preact.js";
import { complain, shared, useAnswer } from "../shared.js";
import { count, when } from "../words.js";
import { Upload } from "./upload.js";

const KINDS = { game: "Full game", box: "Referee only" };
const shelf = shared({ game: "", player: "", page: 0 });

const gameName = ({ kind, began }) => `${KINDS[kind] ?? "Videos"} · ${when(began)}`;

export function Library() {
  const filter = shelf.use();
  const [found, reload] = useAnswer(`turns?${new URLSearchParams(filter)}`);
  const [file, setFile] = useState(null);
  const [doomed, setDoomed] = useState(null);
  const [progress, run] = useJobs();
  const hovering = useDrops(setFile);
  const choose = (key) => (value) => shelf.set({ ...filter, page: 0, [key]: value });
  useEffect(() => {
    if (found?.total && !found.found) shelf.set({ game: "", player: "", page: 0 });
  }, [found]);
  const frame = (children) => html`<${Frame} title="Replays" look="library" links=${html`<${Resume} />`}>${children}<//>`;
  if (!found) return frame();

  const { turns, games, players, page, pages, total } = found;
  const all = doomed === "all";
  const remove = () =>
    (all ? post("delete-turns", { count: total }) : post(`${turnPath(doomed.name)}/delete`, {})).catch(complain).then(() => reload());
  return frame(html`
    <div class="row wraps">
      <${Select} label="Game" value=${filter.game} onChange=${choose("game")}
        options=${[["", "Every game"], ...Object.entries(games).map(([key, game]) => [key, gameName(game)])]} />
      <${Select} label="Player" value=${filter.player} onChange=${choose("player")}
        options=${[["", "Everybody"], ...players.map((name) => [name, name])]} />
      <span class="grow"></span>
      <${Button} disabled=${!found.drops} onClick=${() => run("Cutting the reel", () => post("reel", filter))}>
        <${Icon} name="down" />Reel of ${count(found.drops, "drop")}
      <//>
      <${FileButton} accept="video/*,.mkv,.gif" onFile=${setFile}><${Icon} name="plus" />Judge a video<//>
    </div>
    <div class="shelves ${hovering ? "hovering" : ""}">
      ${!total &&
      html`<div class="free">
        <${Monkey} cards=${["look-up", "right-hand-on-hip"]} plain />
        <h1>Nothing to replay yet</h1>
        <p class="lead">Play a turn, or drop a video from a phone here.</p>
      </div>`}
      ${[...new Set(turns.map(({ game, problem }) => (problem ? "" : game)))].map(
        (game) => html`<section key=${game}>
          <h2>${game ? gameName(games[game]) : "Cannot be opened"}</h2>
          <ul>
            ${turns
              .filter((turn) => (turn.problem ? "" : turn.game) === game)
              .map((turn) => html`<${Turn} key=${turn.name} turn=${turn} onDelete=${() => setDoomed(turn)} />`)}
          </ul>
        </section>`,
      )}
    </div>
    <footer>
      <div class="grow"><${RecordingSwitch} /></div>
      ${pages > 1 &&
      html`
        <${Button} look="quiet" repeats disabled=${!page} onClick=${() => choose("page")(page - 1)}>Newer<//>
        <span>${page + 1} of ${pages}</span>
        <${Button} look="quiet" repeats disabled=${page === pages - 1} onClick=${() => choose("page")(page + 1)}>Older<//>
      `}
      <${Button} look="quiet" disabled=${!total} onClick=${() => setDoomed("all")}><${Icon} name="bin" />Delete all<//>
    </footer>
    ${file && html`<${Upload} file=${file} players=${players} run=${run} onClose=${() => setFile(null)} />`} ${progress}
    ${doomed &&
    html`<${Confirm} title=${all ? `Delete all ${count(total, "turn")}?` : "Delete this turn?"} action="Delete"
      onConfirm=${remove} onClose=${() => setDoomed(null)}>
      ${all ? "Every game's videos and labels go for good." : "Its video and its labels go for good."}
    <//>`}
  `);
}

function Turn({ turn: { name, player, subject, turn, calls, rulings, labelled, problem, seconds }, onDelete }) {
  const outcomes = Object.keys(calls).map((card) => rulings[card] ?? calls[card]);
  const drops = outcomes.filter((outcome) => outcome === "dropped").length;
  const [look, word] =
    seconds === null ? ["", "Cut short"]
    : drops ? ["lost", count(drops, "drop")]
    : outcomes.includes("unsure") ? ["", "Unsure"]
    : outcomes.length ? ["safe", "All held"] : ["", "No cards"];
  return html`<li class=${problem ? "damaged" : ""} data-turn=${name}>
    ${problem
      ? html`<p><strong class="name">${name}</strong>${problem}</p>`
      : html`<a href="#/replay/${encodeURIComponent(name)}">
          <img loading="lazy" src="/api/${turnPath(name)}/thumbnail.jpg" alt="" />
          <span class="badge ${look}">${word}</span>
          <strong class="name">${player || subject || name}</strong>
          <span class="name">${[turn && `Turn ${turn}`, player && subject, labelled && "labelled"].filter(Boolean).join(" · ") || " "}</span>
        </a>`}
    <${Button} look="quiet round" aria-label="Delete ${player || name}'s turn" onClick=${onDelete}><${Icon} name="bin" /><//>
  </li>`;
}

/** Takes a file that is dropped anywhere on the page. Returns whether one is hovering. */
function useDrops(onFile) {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    function onDrag(event) {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop" && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
    }
    for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, onDrag, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return hovering;
}
