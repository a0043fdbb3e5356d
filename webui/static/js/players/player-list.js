// Who is playing: names that the host types, and those that join by phone.

import { html, useEffect, useRef } from "../browser/preact.js";
import { jingle } from "../browser/sound.js";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { AddLine } from "../controls/inputs.js";
import { notice } from "../controls/notice.js";
import { Monkey } from "../drawing/monkey.js";
import { Invitation, useGuests } from "./invitation.js";

const same = (name) => (other) => other.toLowerCase() === name.toLowerCase();

/** `names()` gives the list as it is now, since names can come faster than the page is drawn. */
export function PlayerList({ names, most, onChange, children }) {
  const phones = useGuests();
  const joined = phones.guests.map(({ name }) => name);
  const greeted = useRef([]);
  useEffect(() => {
    const fresh = joined.filter((name) => !greeted.current.includes(name) && !names().some(same(name)));
    greeted.current = joined;
    if (!fresh.length) return;
    onChange([...names(), ...fresh].slice(0, Math.max(most, names().length)));
    jingle("tick");
  }, [JSON.stringify(joined)]);

  function add(name) {
    const taken = names().some(same(name));
    notice.set(taken ? `There is already a ${name}. Add an initial.` : null);
    if (!taken) onChange([...names(), name]);
    return !taken;
  }
  return html`<section class="panel">
    <h1>Who is playing?</h1>
    <${AddLine} label="Name, in seating order" action="Add" longest="20" first disabled=${names().length >= most} onAdd=${add} />
    <ol class="player-list ${names().length > 6 ? "crowded" : ""}">
      ${names().map(
        (name, seat) => html`<li key=${name}>
          <${Monkey} fur=${seat} plain /><strong class="name">${name}</strong>
          ${joined.some(same(name)) && html`<span role="img" aria-label="on a phone"><${Icon} name="phone" /></span>`}
          <${Button} variant="quiet round" aria-label="Remove ${name}" onClick=${() => onChange(names().filter((other) => other !== name))}>
            <${Icon} name="cross" />
          <//>
        </li>`,
      )}
      ${children}
    </ol>
    <${Invitation} phones=${phones} />
  </section>`;
}
