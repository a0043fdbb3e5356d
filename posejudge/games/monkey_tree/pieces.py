"""Takes tiles off the trees, and lays them there."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from posejudge.games.monkey_tree.state import Game, Spot
from posejudge.games.monkey_tree.tiles import Tile


def show_secret(game: Game, seats: Iterable[int]) -> None:
    """A bot forgets, so only what a person sees stands in the way of an undo."""
    game.past_undoing |= any(not game.players[seat].bot for seat in seats)


def turn_over(game: Game, place: Spot, seats: Collection[int] | None = None) -> None:
    """Shows a face-down tile to these seats, or turns it up for all."""
    if place not in game.face_down:
        return
    new = {*(range(len(game.players)) if seats is None else seats)} - {*game.face_down[place]}
    show_secret(game, new)
    if seats is None:
        del game.face_down[place]
    else:
        game.face_down[place] += tuple(sorted(new))


def lift(game: Game, place: Spot) -> Tile:
    game.face_down.pop(place, None)
    return game.board.pop(place)


def fill(game: Game, places: Iterable[Spot], unseen: bool = False) -> None:
    """From the deck, for as long as it lasts. Whose turn it is sees them, unless `unseen`."""
    for place in places:
        if game.deck:
            game.board[place] = game.deck.pop()
            if "mystery" in game.expansions:
                game.face_down[place] = ()
                turn_over(game, place, [] if unseen else [game.seat])
