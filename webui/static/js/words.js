// The game's events, as sentences.

export const count = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const partName = (part) => capital(part.replace("-", " "));
export const seconds = (time) => `${time.toFixed(1)} s`;
export const list = (names) => new Intl.ListFormat("en-GB").format(names);

export const when = (time) =>
  new Date(time).toLocaleString(undefined, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** A measure, for people. Distances are in torso lengths, and an adult's torso is about 48 cm. */
export const amount = (value, { degrees }) => (degrees ? `${Math.round(value)}°` : `${+(value * 48).toFixed(1)} cm`);

export const seeText = (see) => see.map((card) => card.text).join(" + ");

export function seeKind(see) {
  if (see.length > 1) return "a character doing an action";
  return see[0].kind === "action" ? "an action" : "a character";
}

export const WARES = { do_card: "Draw a Do card", steal: "Remove a rival's card", see_card: "Add a See card" };

/** What keeping this card would do to the chooser's hand. */
export function keepNote({ players, chooser, positions }, card) {
  const { part, clashes } = positions[card];
  const old = players[chooser].cards.find((held) => positions[held].part === part);
  const clash = players[chooser].cards.find((held) => clashes.includes(held));
  return old ? `Replaces ${positions[old].name}` : clash ? `Clashes with ${positions[clash].name}` : "One more card";
}

/** What happened since the last turn began. */
export function news(view) {
  const drops = view.news.filter(({ what }) => what === "dropped");
  const events = view.news.filter((event) => !drops.slice(1).includes(event));
  const told = events.map(({ what, player, card, other }) => {
    const who = view.players[player]?.name;
    const name = view.positions[card]?.name;
    return {
      elected: `The vote is in: ${who} looks most like a monkey.`,
      drawn_by_lot: `The vote was a tie, and the lot fell to ${who}.`,
      guessed: `${who} guessed “${seeText(view.see)}”.`,
      unguessed: `Nobody guessed “${seeText(view.see)}”.`,
      gained: `${who} got ${name}.`,
      replaced: `It replaced ${name}.`,
      dropped: `${who} dropped ${drops.length > 1 ? count(drops.length, "card") : name}.`,
      clashed: `${who} lost ${name} to a clash.`,
      forfeited: `${who} gave up ${name}.`,
      stolen: `${view.players[other]?.name} took ${name} from ${who}.`,
      banana: `${who} took a banana.`,
      penalty: "Everyone pays a banana.",
      extra_turn: `${who} bought one more See card.`,
      won_race: `${who} won the race for the Power Banana.`,
    }[what];
  });
  return told.join(" ");
}
