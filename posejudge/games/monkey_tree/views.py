"""What one player may know. Pages and bots both start from `known_to`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from posejudge.games.monkey_tree.initials import initials
from posejudge.games.monkey_tree.legal import legal_moves
from posejudge.games.monkey_tree.state import Game
from posejudge.games.monkey_tree.tiles import HIDDEN, Fruit, Tile


def known_to(game: Game, seat: int | None) -> Game:
    """The game with every tile that this seat cannot see made blank. No seat is the whole room."""
    known = game.copy()
    known.seed, known.deck = 0, [HIDDEN] * len(game.deck)
    for place, seen in game.face_down.items():
        if seat not in seen:
            known.board[place] = HIDDEN
    if seat != game.seat:
        known.received = [HIDDEN] * len(game.received)
    for other, player in enumerate(game.players):
        if other != seat:
            pile = player.pile if game.phase == "over" else (HIDDEN,) * len(player.pile)
            known.players[other] = player._replace(hand=(HIDDEN,) * len(player.hand), pile=pile)
    return known


def view(game: Game, seat: int | None = None) -> dict[str, Any]:
    """`known_to`, as JSON. A hidden tile is None."""
    known, over = known_to(game, seat), game.phase == "over"
    return {
        "phase": known.phase,
        "turn": known.turn,
        "moves_made": known.moves,
        "expansions": [*known.expansions],
        "active": known.active,
        "to_play": None if over else known.seat,
        "last_round": known.last_round,
        "ending": known.ending if over else None,
        "players": [
            {**one._asdict(), "hand": _faces(one.hand), "pile": _faces(one.pile)}
            for one in known.players
        ],
        "initials": initials([one.name for one in known.players]),
        "monkeys": [{"seat": one.seat, "at": [*one.place]} for one in known.monkeys],
        "trees": [tree._asdict() for tree in known.trees],
        "lianas": known.lianas,
        "board": [
            {"at": [*place], "tile": _face(tile), "face_down": place in known.face_down}
            for place, tile in sorted(known.board.items())
        ],
        "floor": [{"at": [*at], "tiles": _faces(heap)} for at, heap in sorted(known.floor.items())],
        "deck": len(known.deck),
        "taken": _faces(known.received),
        "legal": legal_moves(known) if seat == known.seat else [],
        "scores": known.scores() if over else None,
        "piles": [_counted(one.pile) for one in known.players] if over else None,
        "winning_teams": known.winning_teams() if over else None,
        "news": [
            {**one._asdict(), "path": [[*at] for at in one.path], "tile": _face(one.tile)}
            for one in known.news
        ],
    }


def _counted(pile: Sequence[Tile]) -> dict[str, Any]:
    """Where a player's points came from."""

    def tally(tiles: Sequence[Tile]) -> dict[str, int]:
        return {"tiles": len(tiles), "points": sum(tile.number for tile in tiles)}

    fruits = [
        {"fruit": fruit, **tally([tile for tile in pile if tile.fruit == fruit])}
        for fruit in get_args(Fruit)
    ]
    return {**tally(pile), "fruits": fruits}


def _face(tile: Tile | None) -> dict[str, Any] | None:
    return None if tile is None or tile == HIDDEN else {**tile._asdict(), "ways": [*tile.ways]}


def _faces(tiles: Iterable[Tile]) -> list[dict[str, Any] | None]:
    return [*map(_face, tiles)]
