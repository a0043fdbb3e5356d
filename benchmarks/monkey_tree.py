"""How fair and how long Monkey Tree is, under our rulings and under others.

python -m benchmarks.monkey_tree [GAMES]
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any, get_args

from benchmarks.support.checks import Checks
from posejudge.games.monkey_tree import Bot, Expansion, new_game
from posejudge.games.monkey_tree.simulation import Results, simulate
from posejudge.games.monkey_tree.tiles import MIX

_RULINGS: dict[str, dict[str, Any]] = {
    "18 tiles a player": {"mix": " ".join(MIX.split()[i] for i in range(24) if i % 4 != 3)},
    "36 tiles a player": {"mix": " ".join([MIX, *MIX.split()[::2]])},
    "every number in all six shapes": {
        "mix": " ".join(n + ways for n in "1234" for ways in ("U", "D", "UL", "UR", "DL", "DR"))
    },
    "one tile in hand": {"hand": 1},
    "five tiles in hand": {"hand": 5},
}


def row(
    checks: Checks,
    name: str,
    games: int,
    bots: Sequence[Bot],
    expansions: Sequence[Expansion] = (),
    **rulings: Any,
) -> Results:
    starts = (new_game([], bots, expansions, seed, **rulings) for seed in range(games))
    results = simulate(starts, len(bots))
    shares = [wins / games for wins in results.wins_by_seat]
    if "teamwork" in expansions:
        shares = [sum(shares[seat : seat + 2]) for seat in range(0, len(shares), 2)]
    wins = ", ".join(f"{100 * share:.0f}" for share in shares)
    print(f"| {name} | {len(bots)} | {wins} | {results.mean_turns:.1f} |", flush=True)
    checks.at_least(f"games finished, {name} for {len(bots)}", results.finished, games)
    return results


def main(games: int) -> int:
    checks = Checks()
    if not checks.measured("games", games):
        return checks.report()
    good: Bot = "good"
    print("| game | players | % of wins, by seat or team | turns a player |\n|---|---|---|---|")
    base = {players: row(checks, "base", games, [good] * players) for players in range(2, 7)}
    first = row(checks, "good bot, then random", games, [good, "random"]).wins_by_seat[0]
    second = row(checks, "random bot, then good", games, ["random", good]).wins_by_seat[1]
    for players in range(3, 7):
        row(checks, "teamwork", games, [good] * players, ["teamwork"])
    for expansion in get_args(Expansion)[1:]:
        row(checks, expansion, games, [good] * 4, [expansion])
    row(checks, "all four", games, [good] * 4, get_args(Expansion))
    for name, rulings in _RULINGS.items():
        row(checks, name, games, [good] * 4, **rulings)
    for players, results in base.items():
        checks.between(f"turns a player, with {players}", results.mean_turns, 8, 20)
    for seat, wins in enumerate(base[4].wins_by_seat, 1):
        checks.between(f"share of wins for seat {seat} of 4", wins / games, 0.2, 0.3)
    checks.at_least("the good bot's share of wins", min(first, second) / games, 0.8)
    return checks.report()


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
