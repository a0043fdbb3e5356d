// The next Gorilla at a table with the box, and the move that takes their turn.

export function nextTurn({ players, next_gorilla: player }) {
  if (player === null) return null;
  const judged = players[player].cards.length > 0;
  return { name: players[player].name, judged, move: [judged ? "choose_gorilla" : "skip", { player }] };
}
