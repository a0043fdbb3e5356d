// A new full game: its players, rules and prompts.

import { html, useState } from "../../browser/preact.js";
import { Button } from "../../controls/button.js";
import { Dialog } from "../../controls/dialog.js";
import { Choice, Switch } from "../../controls/inputs.js";
import { HostPage } from "../../host/page.js";
import { promptsOf } from "../../players/old-setups.js";
import { PlayerList } from "../../players/player-list.js";
import { StartButton } from "../../players/start-button.js";
import { RecordingSwitch } from "../../referee/recording.js";
import { RefereeSettings } from "../../referee/settings.js";
import { useLobby } from "../../server/lobby.js";
import { count } from "../../text/format.js";

const FEWEST = 3;
const VARIANTS = [[false, "Simple"], [true, "Advanced, with bananas"]];
const SWITCHES = {
  starting_card: "Everyone starts with a card",
  two_decks: "Two decks: a character doing an action",
  family: "Family cards only",
  discard_clashes: "A card that clashes is lost",
};
const KINDS = { character: "Characters", action: "Actions" };

export function MonkeyDoSetupScreen() {
  const lobby = useLobby("game");
  const [writing, setWriting] = useState(false);
  if (!lobby) return html`<${HostPage} title="New game" />`;
  const { options, settings, prompts } = lobby.choices;
  const setOption = (key) => (value) => lobby.choose((now) => ({ options: { ...now.options, [key]: value } }));
  const lacking = FEWEST - lobby.names.length;

  return html`<${HostPage} title="New game" variant="setup">
    <${PlayerList} lobby=${lobby} />
    <section class="panel">
      <${Choice} legend="Game" options=${VARIANTS} value=${options.advanced} onChange=${setOption("advanced")} />
      <${RefereeSettings} settings=${settings} onChange=${(changes) => lobby.choose((now) => ({ settings: { ...now.settings, ...changes } }))} withKeys />
      ${Object.entries(SWITCHES).map(
        ([key, label]) => html`<${Switch} checked=${options[key]} onChange=${setOption(key)}>${label}<//>`,
      )}
      <${RecordingSwitch} />
    </section>
    <footer>
      <${Button} variant="quiet" onClick=${() => setWriting(true)}>Your own prompts (${prompts.length})<//>
      <${StartButton} kind="game" lobby=${lobby} obstacle=${lacking > 0 ? `Add ${count(lacking, "more player")}` : null} />
    </footer>
    ${writing && html`<${Prompts} lobby=${lobby} onClose=${() => setWriting(false)} />`}
  <//>`;
}

/** It stays open until the server has taken what was typed. */
function Prompts({ lobby, onClose }) {
  const linesOf = (kind) => lobby.choices.prompts.flatMap((one) => (one.kind === kind ? one.text : [])).join("\n");
  const [lines, setLines] = useState({ character: linesOf("character"), action: linesOf("action") });
  const [tries, setTries] = useState(0);
  const save = () => lobby.choose(() => ({ prompts: promptsOf(lines) }));
  return html`<${Dialog} key=${tries} title="Your own things to mime" onClose=${() => save().then((done) => (done ? onClose() : setTries(tries + 1)))}>
    ${Object.entries(KINDS).map(
      ([kind, label]) => html`<label class="lines">
        ${label}, one on each line
        <textarea rows="5" value=${lines[kind]} onInput=${(event) => setLines({ ...lines, [kind]: event.target.value })} />
      </label>`,
    )}
  <//>`;
}
