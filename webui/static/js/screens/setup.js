import { post } from "../api.js";
import { Button, Choice, Dialog, Switch } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { RecordingSwitch } from "../parts/recording.js";
import { Roster } from "../parts/roster.js";
import { RefereeSettings } from "../parts/settings.js";
import { html, useState } from "../preact.js";
import { catalogue, go, notice, remembered } from "../shared.js";
import { count } from "../words.js";

const [FEWEST, MOST] = [3, 12];
const VARIANTS = [[false, "Simple"], [true, "Advanced, with bananas"]];
const SWITCHES = {
  starting_card: "Everyone starts with a card",
  two_decks: "Two decks: a character doing an action",
  family: "Family cards only",
  discard_clashes: "A card that clashes is lost",
};

export const lastSetup = remembered("setup", {
  names: [],
  options: { advanced: false, family: true },
  prompts: { character: "", action: "" },
  settings: { preset: "normal", timer: 0, banana: "tap" },
});

/** The host's own prompts, from lines of text to See cards. */
export const ownPrompts = () =>
  Object.entries(lastSetup.get().prompts).flatMap(([kind, lines]) =>
    lines.split("\n").filter((text) => text.trim()).map((text) => ({ kind, text })),
  );

export function Setup() {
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

  return html`<${Frame} title="New game" look="setup">
    <${Roster} names=${() => lastSetup.get().names} most=${MOST} onChange=${(names) => change({ names })} />
    <section class="panel">
      <${Choice} legend="Game" options=${VARIANTS} value=${options.advanced} onChange=${setOption("advanced")} />
      <${RefereeSettings} settings=${settings} onChange=${(settings) => change({ settings })} withKeys />
      ${Object.entries(SWITCHES).map(
        ([key, label]) => html`<${Switch} checked=${Boolean(options[key])} onChange=${setOption(key)}>${label}<//>`,
      )}
      <${RecordingSwitch} />
    </section>
    <footer>
      <${Button} look="quiet" onClick=${() => setWriting(true)}>Your own prompts (${ownPrompts().length})<//>
      <${Button} look="primary" disabled=${names.length < FEWEST} onClick=${begin}>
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
