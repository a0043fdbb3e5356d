// A new full game: its players, rules and prompts.

import { go } from "../../browser/navigation.js";
import { html, useState } from "../../browser/preact.js";
import { Button } from "../../controls/button.js";
import { Dialog } from "../../controls/dialog.js";
import { Choice, Switch } from "../../controls/inputs.js";
import { notice } from "../../controls/notice.js";
import { HostPage } from "../../host/page.js";
import { PlayerList } from "../../players/player-list.js";
import { RecordingSwitch } from "../../referee/recording.js";
import { RefereeSettings } from "../../referee/settings.js";
import { post } from "../../server/api.js";
import { catalogue } from "../../server/catalogue.js";
import { count } from "../../text/format.js";
import { lastSetup, ownPrompts } from "./last-setup.js";

const [FEWEST, MOST] = [3, 12];
const VARIANTS = [[false, "Simple"], [true, "Advanced, with bananas"]];
const SWITCHES = {
  starting_card: "Everyone starts with a card",
  two_decks: "Two decks: a character doing an action",
  family: "Family cards only",
  discard_clashes: "A card that clashes is lost",
};

export function MonkeyDoSetupScreen() {
  const setup = lastSetup.use();
  const { names, options, prompts } = setup;
  const [writing, setWriting] = useState(false);
  const change = (changes) => lastSetup.set({ ...lastSetup.get(), ...changes });
  const setOption = (key) => (value) => change({ options: { ...options, [key]: value } });
  const known = catalogue.presets.includes(setup.settings.preset);
  const settings = known ? setup.settings : { ...setup.settings, preset: "normal" };

  function begin() {
    post("game", { names, options, settings, prompts: ownPrompts() }).then(
      () => go("game"),
      (error) => notice.set(error.message),
    );
  }

  return html`<${HostPage} title="New game" variant="setup">
    <${PlayerList} names=${() => lastSetup.get().names} most=${MOST} onChange=${(names) => change({ names })} />
    <section class="panel">
      <${Choice} legend="Game" options=${VARIANTS} value=${options.advanced} onChange=${setOption("advanced")} />
      <${RefereeSettings} settings=${settings} onChange=${(settings) => change({ settings })} withKeys />
      ${Object.entries(SWITCHES).map(
        ([key, label]) => html`<${Switch} checked=${Boolean(options[key])} onChange=${setOption(key)}>${label}<//>`,
      )}
      <${RecordingSwitch} />
    </section>
    <footer>
      <${Button} variant="quiet" onClick=${() => setWriting(true)}>Your own prompts (${ownPrompts().length})<//>
      <${Button} variant="primary" disabled=${names.length < FEWEST} onClick=${begin}>
        ${names.length < FEWEST ? `Add ${count(FEWEST - names.length, "more player")}` : "Start the game"}
      <//>
    </footer>
    ${writing &&
    html`<${Dialog} title="Your own things to mime" onClose=${() => setWriting(false)}>
      ${Object.entries({ character: "Characters", action: "Actions" }).map(
        ([kind, label]) => html`<label class="lines">
          ${label}, one on each line
          <textarea rows="5" value=${prompts[kind]}
            onInput=${(event) => change({ prompts: { ...prompts, [kind]: event.target.value } })} />
        </label>`,
      )}
    <//>`}
  <//>`;
}
