"""Which moves each phase allows."""

from __future__ import annotations

from collections.abc import Callable

from posejudge.games.monkey_do import mime, order, rewards, shop
from posejudge.games.monkey_do.state import Game
from posejudge.games.moves import Move, rule_for

RULES: dict[str, dict[str, Callable[[Game, Move], None]]] = {
    "vote": {"vote": order.vote, "count_votes": order.count_votes},
    "turn": {"draw": mime.draw, "buy": shop.buy},
    "look": {"get_ready": mime.get_ready},
    "ready": {"start": mime.start},
    "mime": {"grab": mime.grab, "stop": mime.stop, "retake": mime.retake},
    "guess": {"guess": mime.guess, "retake": mime.retake},
    "verdict": {"settle": rewards.settle},
    "reward": {"reward": rewards.reward},
    "keep": {"keep": rewards.keep},
    "forfeit": {"forfeit": rewards.forfeit},
    "race": {"grab": order.win_race},
}


def play(game: Game, move: Move) -> Game:
    """The game after the move. An illegal one raises Refusal. `game` is never changed."""
    rule, after = rule_for(move, game.phase, RULES), game.copy()
    rule(after, move)
    return after


def shows_a_secret(_: Game, move: Move) -> bool:
    """Taking such a move back would be a free look at the top of a deck."""
    return bool(move["type"] == "draw" or (move["type"], move.get("item")) == ("buy", "do_card"))
