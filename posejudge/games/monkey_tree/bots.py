"""Players to fill seats. Each is given only what its seat may know."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from posejudge.games.monkey_tree import foliage
from posejudge.games.monkey_tree.legal import legal_moves
from posejudge.games.monkey_tree.reach import falls, walks
from posejudge.games.monkey_tree.state import FLOOR, Game, Spot
from posejudge.games.monkey_tree.tiles import Tile
from posejudge.games.monkey_tree.views import known_to
from posejudge.games.moves import Move, shuffled

# Everything is weighed in points.
_UNSEEN_TILE = 2.3
#: How much the tiles below a space count, since each is a free fall on a later turn.
_LATER = 0.6
_MATCH = 2.5
#: For each level that the best tile in hand can climb, and the next best.
_CLIMBERS = 2.0, 0.8
#: With fewer tiles than this left to win, a climb is worth less.
_PLENTY = 8


def bot_move(game: Game) -> Move:
    known = known_to(game, game.seat)
    # In a fixed order, every tie would go against the same rival.
    moves = shuffled(legal_moves(known), game.seed, game.moves + 2)
    if game.player.bot == "random":
        return moves[0]
    return max(moves, key=lambda move: _worth(known, move))


def _worth(game: Game, move: dict[str, Any]) -> float:
    hand = game.player.hand
    if move["type"] == "decide":
        if move["to"] == "pile":
            return _points(game.received)
        return _climbing(game, [*hand, *game.received]) - _climbing(game, hand)
    if move["type"] == "spend":
        place, index = Spot(*move["to"]), move["tile"]
        cost = _climbing(game, hand) - _climbing(game, hand[:index] + hand[index + 1 :])
        matches = bool(game.board[place].fruit == hand[index].fruit)
        return _landing(game, place) + _MATCH * matches - cost
    if move["type"] in ("fall", "walk"):
        return _landing(game, Spot(*move["to"]))
    return _action(game, move)


def _points(tiles: Sequence[Tile]) -> float:
    return sum(tile.number or _UNSEEN_TILE for tile in tiles)


def _climbing(game: Game, hand: Sequence[Tile]) -> float:
    """A monkey lives on falls, so a hand is worth the height that it can win back."""
    own_tree = sum(place.tree == game.place.tree for place in game.board)
    left = min((own_tree + len(game.deck) / len(game.monkeys)) / _PLENTY, 1)
    lifts = sorted((tile.number for tile in hand if "up" in tile.ways), reverse=True)
    return left * sum(lift * worth for lift, worth in zip(lifts, _CLIMBERS, strict=False))


def _landing(game: Game, place: Spot) -> float:
    if place.level == FLOOR:
        return _points(game.floor.get(place, ()))
    here, ground = game.place, place._replace(level=FLOOR)
    below = _points([game.board[one] for one in falls(game, place) if one != ground])
    if game.deck and here[:2] == place[:2] and FLOOR < here.level < place.level:
        below += _UNSEEN_TILE
    won = _points([game.board[place]]) + _LATER * below
    if "teamwork" not in game.expansions:
        return won
    return _LATER * (won + _points(game.floor.get(ground, ()))) * _safety(game, ground)


def _safety(game: Game, ground: Spot) -> float:
    """How likely a heap there is to stay with the team. The next to reach it takes it."""
    after = game.copy()
    after.floor.setdefault(ground, ())
    after.monkeys = game.monkeys[game.active + 1 :] + game.monkeys[: game.active]
    for seat, place in after.monkeys_in_play:
        if ground in walks(after, place):
            return 1.3 if game.players[seat].team == game.player.team else 0.2
    return 1.0


def _action(game: Game, move: dict[str, Any]) -> float:
    """Helps its own tree, and harms one where a rival is."""
    kind, own = move["type"], game.place.tree
    if kind == "mango":
        return _points([game.board[Spot(*move["at"])]])
    if kind == "coconut":
        rival = game.players[move["from"]]
        return len(rival.pile) - len(rival.hand)
    if kind in ("lengthen", "shorten"):
        return 1 if (move["liana"] in (own - 1, own)) == (kind == "lengthen") else -1
    if kind == "decline":
        return 0
    teams = {game.players[seat].team for seat, place in game.monkeys if place.tree == move["tree"]}
    if kind == "prune":
        cut = foliage.changing(game, -1, move)
        return -1 if game.player.team in teams else sum(place in game.board for place in cut)
    if move["tree"] != own:
        return -1
    return 1 + (move.get("column") == game.place.column or move.get("side") == "top")
