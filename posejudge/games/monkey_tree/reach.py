"""Where a monkey can get to: by a tile, by falling, and on foot."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from posejudge.games.monkey_tree.state import FLOOR, Game, Spot
from posejudge.games.monkey_tree.tiles import Tile, Way


class Route(NamedTuple):
    #: From where the monkey is, to where it lands.
    path: tuple[Spot, ...]
    lianas: tuple[int, ...] = ()


#: Where one step leads, and the liana that it uses.
_Step = tuple[Spot, int | None]


def routes(game: Game, start: Spot, tile: Tile) -> dict[Spot, Route]:
    """By where they end. Of two ways to one space, the one that uses fewer lianas is taken."""
    game = copy(game)
    game.board = {**game.board, start: tile}  # The start is no gap, to be skipped on the way back.
    ahead, steps = [Route((start,))], dict[Spot, list[_Step]]()
    for _ in range(tile.number):
        for here in {route.path[-1] for route in ahead} - {*steps}:
            steps[here] = [step for way in tile.ways for step in _steps(game, here, way)]
        ahead = [
            Route((*path, place), used if liana is None or liana in used else (*used, liana))
            for path, used in ahead
            for place, liana in steps[path[-1]]
            if place not in path
        ]
    best: dict[Spot, Route] = {}
    for route in sorted(ahead, key=lambda one: len(one.lianas)):
        if _ends_low_enough(game, route.path):
            best.setdefault(route.path[-1], route)
    return best


def falls(game: Game, start: Spot) -> list[Spot]:
    """The nearest first."""
    below = [*_along_column(game, start, -1)]
    ground = Spot(start.tree, start.column, FLOOR)
    if "teamwork" in game.expansions and all(one.place != ground for one in game.monkeys_in_play):
        below.append(ground)
    return below


def walks(game: Game, start: Spot) -> list[Spot]:
    """A heap at its feet, and the nearest each way unless another monkey is there first."""
    if start.level != FLOOR or not game.floor:
        return []
    others = {one.place for one in game.monkeys_in_play if one.place.level == FLOOR} - {start}
    row = sorted({*game.floor, *others, start})
    at = row.index(start)
    return [place for place in row[max(at - 1, 0) : at + 2] if place in game.floor.keys() - others]


def _ends_low_enough(game: Game, path: tuple[Spot, ...]) -> bool:
    start, end = path[0], path[-1]
    if all(place.tree == start.tree for place in path):
        return True
    return end.level == start.level if game.lianas else end.level < start.level


def _steps(game: Game, here: Spot, way: Way) -> Iterator[_Step]:
    if here.level == FLOOR:
        if way == "up":
            yield from _off_the_floor(game, here)
    elif way in ("up", "down"):
        yield from _climbs(game, here, 1 if way == "up" else -1)
    elif step := _sideways(game, here, 1 if way == "right" else -1):
        yield step


def _off_the_floor(game: Game, here: Spot) -> Iterator[_Step]:
    """The foot of the trunk is under both sides."""
    for column in (here.column,) if here.column else (-1, 1):
        if lowest := next(_along_column(game, here._replace(column=column), 1), None):
            yield lowest, None


def _along_column(game: Game, start: Spot, rise: int) -> Iterator[Spot]:
    end = game.trees[start.tree].height + 1 if rise > 0 else FLOOR
    places = (Spot(start.tree, start.column, at) for at in range(start.level + rise, end, rise))
    return (place for place in places if place in game.board)


def _climbs(game: Game, here: Spot, rise: int) -> Iterator[_Step]:
    """To the next tile, or beside a liana to any tile that it hangs past."""
    tree = game.trees[here.tree]
    outermost = here.column in (-tree.left, tree.right)
    liana = _liana_at(game, here, 1 if here.column > 0 else -1) if outermost else None
    for passed, place in enumerate(_along_column(game, here, rise)):
        if not passed:
            yield place, None
        elif liana is not None and place.level >= game.lianas[liana]:
            yield place, liana
        else:
            return


def _sideways(game: Game, here: Spot, side: int) -> _Step | None:
    for column in game.trees[here.tree].columns[::side]:
        place = Spot(here.tree, column, here.level)
        if (column - here.column) * side > 0 and place in game.board:
            return place, None
    tree, liana = here.tree + side, _liana_at(game, here, side)
    if not 0 <= tree < len(game.trees) or (game.lianas and liana is None):
        return None
    level = here.level if game.lianas else here.level - 1
    row = (Spot(tree, column, level) for column in game.trees[tree].columns[::side])
    return next(((place, liana) for place in row if place in game.board), None)


def _liana_at(game: Game, place: Spot, side: int) -> int | None:
    liana = place.tree if side > 0 else place.tree - 1
    hangs = 0 <= liana < len(game.lianas) and place.level >= game.lianas[liana]
    return liana if hangs else None
