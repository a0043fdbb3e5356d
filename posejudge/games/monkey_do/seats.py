"""What a player may do and know from their own phone."""

from __future__ import annotations

from typing import Any

from posejudge.games import goes
from posejudge.games.monkey_do.state import Game
from posejudge.games.monkey_do.views import WHILE_SECRET, view
from posejudge.games.moves import Move, own

#: Moves that several players make at once, so that one does not make another's stale.
SIMULTANEOUS = frozenset(["vote", "forfeit"])
#: What the host's remote may do. None shows a secret on the phone that makes it.
REMOTE_MOVES = frozenset([
    "count_votes", "draw", "get_ready", "start", "grab", "guess", "resume", "stop", "retake",
    "settle", "reward", "keep", "forfeit", "call_off", *goes.REMOTE_MOVES,
])  # fmt: skip


def own_move(game: Game, seat: int, move: Move) -> Move:
    allowed: dict[str, tuple[int | None, list[str]]] = {
        "vote": (seat, ["for"]),
        "draw": (game.gorilla, []),
        "buy": (game.gorilla, ["item", "from", "card"]),
        "get_ready": (game.gorilla, []),
        "pass": (game.gorilla, []),
        "grab": (seat, []),
        "guess": (game.gorilla if game.guesser is not None else None, ["right"]),
        "sit_out": (seat, ["out"]),
        "leave": (seat, []),
        "reward": (game.guesser, ["choice"]),
        "keep": (game.chooser, ["card"]),
        "forfeit": (seat, ["card"]),
    }
    return own(allowed, seat, move)


def own_view(game: Game, seat: int | None) -> dict[str, Any]:
    """Only the big screen tells what was mimed, so a phone never holds another's See card."""
    mine = game.phase in WHILE_SECRET and seat == game.gorilla
    return {**view(game, seat), **({} if mine else {"see": [{"kind": s.kind} for s in game.see]})}
