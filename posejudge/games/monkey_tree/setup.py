"""Plants the trees and deals."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import get_args

from posejudge.games.monkey_tree.state import (
    FLOOR,
    Bot,
    Expansion,
    Game,
    Monkey,
    Player,
    Spot,
    Tree,
)
from posejudge.games.monkey_tree.tiles import MIX, box
from posejudge.games.moves import player_names, require, shuffled

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
HAND, LIANA_LENGTH = 3, 3
_BOT_NAMES = "Bongo", "Kiki", "Mojo", "Pip", "Tango", "Zuzu"


def check_players(players: int, expansions: Collection[Expansion]) -> None:
    fits = FEWEST_PLAYERS <= players <= MOST_PLAYERS
    require(fits, "player_count", f"Monkey Tree takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
    alone = "Teamwork Trees takes 3 to 6 players: two would be one team, with nobody to beat."
    require(players > 2 or "teamwork" not in expansions, "player_count", alone)


def new_game(
    names: Sequence[str],
    bots: Sequence[Bot],
    expansions: Collection[Expansion],
    seed: int,
    mix: str = MIX,
    hand: int = HAND,
) -> Game:
    """The bots sit after the people. `mix` and `hand` are there to try other rulings."""
    seats, paired = len(names) + len(bots), "teamwork" in expansions
    check_players(seats, expansions)
    people = player_names(names)
    free = [name for name in _BOT_NAMES if name.casefold() not in map(str.casefold, people)]
    playing: list[tuple[str, Bot | None]] = [(name, None) for name in people]
    playing += zip(free, bots, strict=False)
    game = Game(
        tuple(one for one in get_args(Expansion) if one in expansions),
        [Player(name, s // 2 if paired else s, bot) for s, (name, bot) in enumerate(playing)],
        _monkeys(seats, paired),
        [Tree()] * seats,
        seed,
        shuffled(box(seats, expansions, mix), seed, 0),
    )
    _deal(game, hand)
    game.deck = shuffled(game.deck, seed, 1)
    for number, tree in enumerate(game.trees):
        game.board |= {place: game.deck.pop() for place in tree.spaces(number)}
    if "mystery" in expansions:
        game.face_down = dict.fromkeys(game.board, ())
    if "lianas" in expansions:
        game.lianas = [Tree().height - LIANA_LENGTH + 1] * (seats - 1)
    return game


def _monkeys(seats: int, paired: bool) -> list[Monkey]:
    """Partners have neighbouring trees, and the teams take turns about."""
    monkeys = [Monkey(seat, Spot(seat, 0, FLOOR)) for seat in range(seats)]
    if not paired:
        return monkeys
    # Two monkeys on the last tree would guard all its heaps, and win too often.
    monkeys += [Monkey(seats - 1, Spot(1, 0, FLOOR))] * (seats % 2)
    return monkeys[::2] + monkeys[1::2]


def _deal(game: Game, hand: int) -> None:
    """Only tiles that point up, or a monkey might never leave the ground."""
    climbers = [tile for tile in game.deck if "up" in tile.ways and not tile.badge]
    for seat, player in enumerate(game.players):
        dealt = tuple(climbers.pop() for _ in range(hand))
        game.players[seat] = player._replace(hand=dealt)
        for tile in dealt:
            game.deck.remove(tile)
