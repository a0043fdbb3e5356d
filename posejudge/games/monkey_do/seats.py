"""What a player may do and know from their own phone."""

from __future__ import annotations

from typing import Any

from posejudge.games.monkey_do.state import Game
from posejudge.games.monkey_do.views import WHILE_SECRET, view
from posejudge.games.moves import Move, require

#: Moves that several players make at once, so that one does not make another's stale.
SIMULTANEOUS = frozenset(["vote", "forfeit"])


def own_move(game: Game, seat: int, move: Move) -> Move:
    """The move as this player's, with nothing in it that only the host may say."""
    allowed = {
        "vote": (seat, ["for"]),
        "draw": (game.gorilla, []),
        "buy": (game.gorilla, ["item", "from", "card"]),
        "get_ready": (game.gorilla, []),
        "grab": (seat, []),
        "reward": (game.guesser, ["choice"]),
        "keep": (game.chooser, ["card"]),
        "forfeit": (seat, ["card"]),
    }
    kind = move.get("type")
    whose, details = allowed.get(kind, (None, [])) if isinstance(kind, str) else (None, [])
    own = whose == seat and move.get("player", seat) == seat
    require(own, "not_your_move", "That is not your move to make.")
    return {"type": kind, "player": seat, **{key: move[key] for key in details if key in move}}


def own_view(game: Game, seat: int | None) -> dict[str, Any]:
    """Only the big screen tells what was mimed, so a phone never holds another's See card."""
    mine = game.phase in WHILE_SECRET and seat == game.gorilla
    return {**view(game, seat), **({} if mine else {"see": [{"kind": s.kind} for s in game.see]})}
