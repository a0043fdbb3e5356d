"""The moves that are open to whoever's turn it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from posejudge.games.monkey_tree.actions import ACTIONS
from posejudge.games.monkey_tree.reach import falls, routes, walks
from posejudge.games.monkey_tree.state import Game

PILES = "hand", "pile"


def legal_moves(game: Game) -> list[dict[str, Any]]:
    if game.phase == "over":
        return []
    if game.phase == "move":
        return [*_ways_to_move(game)]
    if game.phase == "decide":
        return [{"type": "decide", "to": where} for where in PILES]
    action = ACTIONS[game.phase]
    chosen = [{"type": game.phase, **target} for target in action.targets(game)]
    return chosen + [{"type": "decline"}] * action.optional


def can_move(game: Game) -> bool:
    return any(_ways_to_move(game))


def _ways_to_move(game: Game) -> Iterator[dict[str, Any]]:
    here = game.place
    yield from ({"type": "fall", "to": [*place]} for place in falls(game, here))
    yield from ({"type": "walk", "to": [*place]} for place in walks(game, here))
    for index, tile in enumerate(game.player.hand):
        for place in routes(game, here, tile):
            yield {"type": "spend", "tile": index, "to": [*place]}
