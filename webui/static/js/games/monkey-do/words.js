// Monkey See Monkey Do's cards and events, as sentences.

import { count } from "../../text/format.js";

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
export function eventsText(view) {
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
