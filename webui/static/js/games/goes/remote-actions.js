// What the host's remote offers in a go, as [words, action, button's variant].

export function goActions({ go, phase, players }, play, send) {
  const move = (words, type, variant = "") => [words, () => play(type), variant];
  if (!go || (phase === "over" && players.length > 1)) return [];
  if (go.ending) {
    return [go.can_overrule && move("Overrule", "overrule"), move("Retake", "retake"), phase !== "over" && move("Accept", "next_go", "yes")].filter(Boolean);
  }
  return [
    go.near.length > 0 && ["That's it", () => send("as-shown", { cards: go.near }), "yes"],
    go.can_call_off ? move("Race instead", "call_off") : go.wanted.length > 0 && move("Another card", "swap"),
    go.held.length > 0 && !go.judging && move("Retake", "retake"),
    move("Stop", "end_go"),
  ].filter(Boolean);
}
