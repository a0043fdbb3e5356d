"""What holds in every game, for each number of players and each mix of expansions."""

import random
from collections import Counter
from itertools import combinations
from typing import get_args

import pytest

from posejudge.games.monkey_tree import Expansion, legal_moves, new_game, play, view
from posejudge.games.monkey_tree.bots import bot_move
from posejudge.games.monkey_tree.simulation import play_out, simulate
from posejudge.games.monkey_tree.tiles import Tile, box
from posejudge.games.moves import Refusal
from posejudge.games.registry import KINDS

MIXES = [mix for size in range(5) for mix in combinations(get_args(Expansion), size)]
DECOY = Tile(9, ("down",), "fig")


def every_tile(game):
    held = [tile for one in game.players for tile in (*one.hand, *one.pile)]
    heaped = [tile for heap in game.floor.values() for tile in heap]
    return Counter([*game.deck, *game.board.values(), *game.spent, *game.received, *held, *heaped])


def with_other_secrets(game, seat, looked):
    """Each tile that this seat has no right to know is swapped, and so is the seed."""
    twin = game.copy()
    twin.seed, twin.deck = game.seed + 1, [DECOY] * len(game.deck)
    if "mystery" in game.expansions:
        twin.board |= {place: DECOY for place in game.board if seat not in looked.get(place, ())}
    if seat != game.seat:
        twin.received = [DECOY] * len(game.received)
    for other, one in enumerate(game.players):
        if other != seat:
            pile = one.pile if game.phase == "over" else (DECOY,) * len(one.pile)
            twin.players[other] = one._replace(hand=(DECOY,) * len(one.hand), pile=pile)
    return twin


def note_who_looked(looked, before, move, after):
    """Kept apart from the engine's own record, which is what is being tested."""
    picked = [one.path[0] for one in after.news if (one.move, one.what) == (after.moves, "mango")]
    for place in after.board:
        chosen = move.get("tree") == place.tree
        if chosen and move["type"] == "peek" and move["column"] == place.column:
            looked.setdefault(place, set()).add(before.seat)
        if chosen and move["type"] == "reveal":
            looked[place] = {None, *range(6)}
        if place not in before.board or place in picked:
            looked[place] = {before.seat}


def check_the_jump(before, move, after):
    start, end = before.place, after.monkeys[before.active].place
    if start.tree == end.tree:
        return 0
    if move["type"] == "walk":
        assert start.level == end.level == 0
    elif "lianas" in before.expansions:
        assert end.level == start.level
        crossed = range(min(start.tree, end.tree), max(start.tree, end.tree))
        assert all(after.lianas[one] == max(before.lianas[one] - 1, 1) for one in crossed)
    else:
        assert end.level < start.level
    return move["type"] == "spend"


@pytest.mark.parametrize("expansions", MIXES, ids="+".join)
def test_tiles_are_conserved_jumps_land_lower_nothing_leaks_and_every_game_ends(expansions):
    chance, jumps = random.Random(str(expansions)), 0
    for players in range(3 if "teamwork" in expansions else 2, 7):
        for _ in range(2):
            bots = chance.choices(["good", "random"], k=players)
            game, looked = new_game([], bots, expansions, chance.getrandbits(40)), {}
            tiles = Counter(box(players, expansions))
            while game.phase != "over":
                seat = chance.choice([None, *range(players)])
                assert view(with_other_secrets(game, seat, looked), seat) == view(game, seat)
                move = bot_move(game)
                assert bot_move(with_other_secrets_of_bot(game, looked)) == move
                unchanged, after = game.copy(), play(game, move)
                assert (game, every_tile(after)) == (unchanged, tiles)
                jumps += check_the_jump(game, move, after)
                check_the_board(after)
                note_who_looked(looked, game, move, after)
                game = after
                assert game.moves < 8 * tiles.total()
    assert jumps


def with_other_secrets_of_bot(game, looked):
    """It draws lots from the seed, so that stays."""
    twin = with_other_secrets(game, game.seat, looked)
    twin.seed = game.seed
    return twin


def check_the_board(game):
    spaces = {place for number, tree in enumerate(game.trees) for place in tree.spaces(number)}
    perched = [one.place for one in game.monkeys if one.place.level]
    assert len({*perched, *game.board}) == len(perched) + len(game.board)
    assert {*perched, *game.board} <= spaces and {*game.face_down} <= {*game.board}


@pytest.mark.parametrize("seed", range(4))
def test_the_legal_moves_are_just_those_that_are_not_refused(seed):
    game, chance, tried = new_game([], ["random"] * 3, MIXES[-1], seed), random.Random(seed), []
    form = KINDS["tree"].form
    while legal := legal_moves(game):
        tried += legal
        for move in [*legal, *chance.choices(tried, k=10)]:
            try:
                play(game, move)
                assert move in legal
            except Refusal:
                assert move not in legal
        game = play(game, chance.choice(legal))
        assert form.validate_json(form.dump_json(game)) == game
    assert game.phase == "over"


def test_a_secret_that_is_taken_is_not_told_in_the_news():
    told = Counter()
    for seed in range(15):
        game = new_game([], ["good"] * 3, ["mystery"], seed)
        while game.phase != "over":
            before, game = game, play(game, bot_move(game))
            for event in game.news if before.phase != "reveal" else ():
                hidden = event.what == "mango" and event.path[0] in before.face_down
                if event.move == game.moves and (hidden or event.what in ("banana", "coconut")):
                    told[event.what, event.tile] += 1
    assert {*told} == {("banana", None), ("mango", None), ("coconut", None)}


def test_a_seed_gives_one_game_and_another_seed_another():
    first, again, other = (play_out(new_game([], ["random", "good"], [], s)) for s in (1, 1, 2))
    assert first == again and first.spent != other.spent


def test_the_good_bot_beats_the_random_one_from_either_seat():
    for seat, bots in enumerate([["good", "random"], ["random", "good"]]):
        results = simulate((new_game([], bots, [], seed) for seed in range(50)), 2)
        assert results.wins_by_seat[seat] >= 40
