// A new game of Monkey Tree: its players, bots and expansions.

import { go } from "../../browser/navigation.js";
import { html, useState } from "../../browser/preact.js";
import { savedStore } from "../../browser/store.js";
import { Button } from "../../controls/button.js";
import { Confirm } from "../../controls/dialog.js";
import { Icon } from "../../controls/icon.js";
import { Switch } from "../../controls/inputs.js";
import { complain } from "../../controls/notice.js";
import { Monkey } from "../../drawing/monkey.js";
import { HostPage } from "../../host/page.js";
import { PlayerList } from "../../players/player-list.js";
import { useAnswer } from "../../server/answers.js";
import { post } from "../../server/api.js";
import { list } from "../../text/format.js";
import { EXPANSIONS } from "./words.js";

const [FEWEST, MOST] = [2, 6];
const BOTS = { good: "Clever bot", random: "Silly bot" };

const lastSetup = savedStore("tree", { names: [], bots: [], expansions: [] });

/** Why the game cannot start yet, if it cannot. */
function obstacle(seats, paired) {
  if (seats < FEWEST) return seats ? "Add a player or a bot" : "Add players";
  return paired && seats === 2 ? "Teamwork needs 3 or more" : null;
}

function pairs(everyone) {
  const teams = everyone.flatMap((name, seat) => (seat % 2 ? [] : [everyone.slice(seat, seat + 2)]));
  return teams.map((team) => (team[1] ? list(team) : `${team[0]} with two monkeys`)).join("; ");
}

export function MonkeyTreeSetupScreen() {
  const { names, bots, expansions } = lastSetup.use();
  const [current] = useAnswer("tree");
  const [asking, setAsking] = useState(false);
  const running = current && current.phase !== "over";
  const change = (changes) => lastSetup.set({ ...lastSetup.get(), ...changes });
  const seats = names.length + bots.length;
  const paired = expansions.includes("teamwork");
  const toggle = (name) => (on) => change({ expansions: on ? [...expansions, name] : expansions.filter((other) => other !== name) });
  // A person who comes to a full game takes a bot's seat.
  const seat = (people) => change({ names: people, bots: lastSetup.get().bots.slice(0, MOST - people.length) });
  const begin = () => post("tree", { names, bots, expansions }).then(() => go("tree"), complain);

  return html`<${HostPage} title="Monkey Tree" variant="setup tree-setup">
    <${PlayerList} names=${() => lastSetup.get().names} most=${MOST} onChange=${seat}>
      ${bots.map(
        (bot, index) => html`<li key="bot ${index}">
          <${Monkey} fur=${names.length + index} plain /><strong class="name">${BOTS[bot]}</strong>
          <${Button} variant="quiet round" aria-label="Remove a ${BOTS[bot]}" onClick=${() => change({ bots: bots.filter((_, other) => other !== index) })}>
            <${Icon} name="cross" />
          <//>
        </li>`,
      )}
    <//>
    <section class="panel">
      <h1>Monkey Tree</h1>
      <p>Climb, jump and fall to gather fruit. A tile game for 2 to 6, with no camera. Leave the expansions off for a first game.</p>
      ${Object.entries(EXPANSIONS).map(
        ([name, [title, about]]) => html`<${Switch} checked=${expansions.includes(name)} onChange=${toggle(name)}>
          <strong>${title}</strong><small>${about}</small>
        <//>`,
      )}
    </section>
    <footer>
      ${Object.entries(BOTS).map(
        ([bot, label]) => html`<${Button} variant="add-bot" repeats disabled=${seats >= MOST} onClick=${() => change({ bots: [...lastSetup.get().bots, bot] })}>
          <${Icon} name="plus" />${label}
        <//>`,
      )}
      <p class="grow">${paired && seats > 2 && `Teams: ${pairs([...names, ...bots.map(() => "a bot")])}.`}</p>
      ${running && html`<a class="button quiet" href="#/tree">Back to the game</a>`}
      <${Button} variant="primary" disabled=${Boolean(obstacle(seats, paired))} onClick=${running ? () => setAsking(true) : begin}>
        ${obstacle(seats, paired) ?? "Start the game"}
      <//>
    </footer>
    ${asking &&
    html`<${Confirm} title="End the game in progress?" action="Start a new one" onConfirm=${begin} onClose=${() => setAsking(false)}>
      ${list(current.players.map(({ name }) => name))} have not finished, and cannot go back to it.
    <//>`}
  <//>`;
}
