// What the host's remote offers in a go, as [words, action, button's variant].

export function goActions({ go, phase, players }, play, send) {
  const move = (words, type, variant = "") => [words, () => play(type), variant];
  if (!go || (phase === "over" && players.length > 1)) return [];
  if (go.ending) {
    return [go.can_overrule && move("Overrule", "overrule"), move("Retake", "retake"), phase !== "over" && move("Accept", "next_go", "yes")].filter(Boolean);
  }
  const gettingBack = go.held.length > 0 && !go.judging;
  const other = go.can_call_off ? move("Race", "call_off") : gettingBack ? move("Retake", "retake") : go.wanted.length > 0 && move("New card", "swap");
  return [
    go.near.length > 0 && ["That's it", () => send("as-shown", { cards: go.near }), "yes"],
    other,
    move("Stop", "end_go"),
  ].filter(Boolean);
}
