"""Which moves each phase allows."""

from __future__ import annotations

from collections.abc import Callable

from posejudge.games.monkey_do import hold_off, mime, order, presence, rewards, shop
from posejudge.games.monkey_do.state import Game
from posejudge.games.moves import Move, rule_for

RULES: dict[str, dict[str, Callable[[Game, Move], None]]] = {
    "vote": {"vote": order.vote, "count_votes": order.count_votes},
    "turn": {"draw": mime.draw, "buy": shop.buy},
    "look": {"get_ready": mime.get_ready, "pass": mime.pass_card},
    "ready": {"start": mime.start},
    "mime": {"grab": mime.grab, "stop": mime.stop, "retake": mime.retake},
    "guess": {
        "guess": mime.guess,
        "resume": mime.resume,
        "stop": mime.give_up,
        "retake": mime.retake,
    },
    "verdict": {"settle": rewards.settle},
    "reward": {"reward": rewards.reward},
    "keep": {"keep": rewards.keep},
    "forfeit": {"forfeit": rewards.forfeit},
    "race": {"grab": order.win_race},
}

_COMING_AND_GOING = {"sit_out": presence.sit_out, "leave": presence.leave}
_BEFORE_THE_END = {
    "join": presence.join,
    "last_round": presence.last_round,
    "finish": presence.finish,
}
#: The rulebook's moves, with ours.
ALL_RULES = {
    phase: {
        **moves,
        **_COMING_AND_GOING,
        **(_BEFORE_THE_END if phase not in ("hold_off", "race") else {}),
        **({"skip": presence.skip} if phase in presence.UNDER_WAY else {}),
    }
    for phase, moves in {**RULES, "hold_off": hold_off.MOVES}.items()
}


def play(game: Game, move: Move) -> Game:
    """The game after the move. An illegal one raises Refusal. `game` is never changed."""
    rule, after = rule_for(move, game.phase, ALL_RULES), game.copy()
    rule(after, move)
    presence.go_on_without_the_absent(after)
    return after


def shows_a_secret(_: Game, move: Move) -> bool:
    """Taking such a move back would be a free look at the top of a deck."""
    return move["type"] in ("draw", "pass") or (move["type"], move.get("item")) == (
        "buy",
        "do_card",
    )
