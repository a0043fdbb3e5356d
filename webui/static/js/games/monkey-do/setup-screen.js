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
import { SeeCardsButton } from "./prompts.js";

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
      <${SeeCardsButton} lobby=${lobby} />
      <${StartButton} kind="game" lobby=${lobby} obstacle=${lacking > 0 ? `Add ${count(lacking, "more player")}` : null} />
    </footer>
  <//>`;
}
