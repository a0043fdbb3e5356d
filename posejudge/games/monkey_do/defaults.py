"""The move that is made for a player who does not choose."""

from __future__ import annotations

from posejudge.games.monkey_do.state import Game
from posejudge.games.moves import Move


def default_move(game: Game) -> Move | None:
    if game.phase == "vote":
        return {"type": "count_votes"}
    if game.phase == "reward":
        return {"type": "reward", "choice": "cards"}
    if game.phase == "keep":
        return {"type": "keep", "card": max(game.drawn, key=lambda card: _worth(game, card))}
    if game.phase == "forfeit":
        debtor = game.waiting[0]
        return {"type": "forfeit", "player": debtor, "card": game.players[debtor].cards[0]}
    return None


def _worth(game: Game, card: str) -> tuple[bool, bool]:
    """One more card is better than a replacement, and then one that clashes with nothing."""
    assert game.chooser is not None
    held, new = game.players[game.chooser].cards, game.positions[card]
    adds = all(game.positions[other].part != new.part for other in held)
    return adds, not any(other in new.clashes for other in held)
