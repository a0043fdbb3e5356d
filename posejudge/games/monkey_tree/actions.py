"""What a matched fruit does, and a badge: the targets that each can have, and its effect."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from posejudge.games.monkey_tree import foliage
from posejudge.games.monkey_tree.pieces import lift, show_secret, turn_over
from posejudge.games.monkey_tree.reach import falls
from posejudge.games.monkey_tree.state import Game, Spot, Tree
from posejudge.games.moves import shuffled

#: The details of a move that chooses it.
Target = dict[str, Any]


class Action(NamedTuple):
    targets: Callable[[Game], Iterator[Target]]
    act: Callable[[Game, Target], None]
    #: A badge may be passed up. A fruit's action is carried out.
    optional: bool = True


def hang(game: Game, liana: int, longer: int) -> None:
    game.lianas[liana] = _level_after(game, liana, longer)


def _level_after(game: Game, liana: int, longer: int) -> int:
    return min(max(game.lianas[liana] - longer, 1), Tree().height)


def _draw(game: Game, _: Target) -> None:
    game.received.append(game.deck.pop())
    show_secret(game, [game.seat])
    game.tell("banana")


def _neighbours(game: Game) -> Iterator[Target]:
    tree, column, level = game.place
    sides = [column + side or column + 2 * side for side in (-1, 1)]  # Across the trunk counts.
    near = [(column, level + 1), (column, level - 1), *((side, level) for side in sides)]
    return ({"at": [tree, *one]} for one in near if Spot(tree, *one) in game.board)


def _pick(game: Game, target: Target) -> None:
    place = Spot(*target["at"])
    game.tell("mango", path=(place,), tile=None if place in game.face_down else game.board[place])
    turn_over(game, place, [game.seat])
    game.received.append(lift(game, place))
    game.emptied.append(place)


def _rivals(game: Game) -> Iterator[Target]:
    """Whoever cannot fall is spared, since one theft could put them out of the game."""
    falling = {seat for seat, place in game.monkeys_in_play if falls(game, place)}
    for seat, player in enumerate(game.players):
        if player.hand and seat in falling and player.team != game.player.team:
            yield {"from": seat}


def _steal(game: Game, target: Target) -> None:
    seat = target["from"]
    hand = [*game.players[seat].hand]
    game.received.append(hand.pop(shuffled(range(len(hand)), game.seed, -game.moves)[0]))
    game.players[seat] = game.players[seat]._replace(hand=tuple(hand))
    show_secret(game, [game.seat])
    game.tell("coconut", seat)


def _lianas(longer: int, game: Game) -> Iterator[Target]:
    for liana, level in enumerate(game.lianas):
        if _level_after(game, liana, longer) != level:
            yield {"liana": liana}


def _change_liana(longer: int, game: Game, target: Target) -> None:
    hang(game, target["liana"], longer)
    game.tell("lengthen" if longer > 0 else "shorten", target["liana"])


def _unseen_columns(game: Game) -> Iterator[Target]:
    unseen = {place[:2] for place, seen in game.face_down.items() if game.seat not in seen}
    return ({"tree": tree, "column": column} for tree, column in sorted(unseen))


def _peek(game: Game, target: Target) -> None:
    for place in game.face_down:
        if place[:2] == (target["tree"], target["column"]):
            turn_over(game, place, [game.seat])
    game.tell("peek", target["tree"])


def _covered_trees(game: Game) -> Iterator[Target]:
    return ({"tree": tree} for tree in sorted({place.tree for place in game.face_down}))


def _reveal(game: Game, target: Target) -> None:
    for place in [*game.face_down]:
        if place.tree == target["tree"]:
            turn_over(game, place)
    game.tell("reveal", target["tree"])


#: A fig is not here, since its action is a whole move.
ACTIONS = {
    "banana": Action(lambda game: iter([{}] if game.deck else []), _draw, optional=False),
    "mango": Action(_neighbours, _pick, optional=False),
    "coconut": Action(_rivals, _steal, optional=False),
    "grow": Action(partial(foliage.sides, 1), partial(foliage.reshape, 1)),
    "prune": Action(partial(foliage.sides, -1), partial(foliage.reshape, -1)),
    "lengthen": Action(partial(_lianas, 2), partial(_change_liana, 2)),
    "shorten": Action(partial(_lianas, -2), partial(_change_liana, -2)),
    "peek": Action(_unseen_columns, _peek),
    "reveal": Action(_covered_trees, _reveal),
}
