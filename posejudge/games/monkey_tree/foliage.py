"""Flexible Foliage: a tree gains or loses a row at its top, or a column at one side."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from posejudge.games.monkey_tree.pieces import fill, lift
from posejudge.games.monkey_tree.state import FLOOR, Game, Spot, Tree

LOWEST, TALLEST, WIDEST_SIDE = 4, 8, 2
_MEASURE = {"top": "height", "left": "left", "right": "right"}


def sides(by: int, game: Game) -> Iterator[dict[str, Any]]:
    """Growth needs tiles to fill it. A cut never takes a monkey's place, or a heap's."""
    occupied = {*(one.place for one in game.monkeys), *game.floor}
    for number, tree in enumerate(game.trees):
        for side in _MEASURE:
            new, target = _resized(tree, side, by), {"tree": number, "side": side}
            ground = [Spot(number, column, FLOOR) for column in {*tree.columns} - {*new.columns}]
            free = game.deck if by > 0 else occupied.isdisjoint(ground + changing(game, by, target))
            if _within_bounds(new) and free:
                yield target


def changing(game: Game, by: int, target: dict[str, Any]) -> list[Spot]:
    """The spaces that would come or go, from the ground up."""
    number, tree = target["tree"], game.trees[target["tree"]]
    return sorted({*tree.spaces(number)} ^ {*_resized(tree, target["side"], by).spaces(number)})


def reshape(by: int, game: Game, target: dict[str, Any]) -> None:
    number, places = target["tree"], changing(game, by, target)
    game.trees[number] = _resized(game.trees[number], target["side"], by)
    if by > 0:
        fill(game, places)
    else:
        game.deck[:0] = [lift(game, place) for place in places if place in game.board]
        game.emptied = [place for place in game.emptied if place not in places]
    game.tell("grow" if by > 0 else "prune", number)


def _resized(tree: Tree, side: str, by: int) -> Tree:
    return tree._replace(**{_MEASURE[side]: getattr(tree, _MEASURE[side]) + by})


def _within_bounds(tree: Tree) -> bool:
    breadth = all(0 <= side <= WIDEST_SIDE for side in (tree.left, tree.right))
    return breadth and bool(tree.columns) and LOWEST <= tree.height <= TALLEST
