"""Lays the table."""

from __future__ import annotations

from collections.abc import Sequence

from posejudge.games.monkey_do.pieces import draw_do_cards, give_card
from posejudge.games.monkey_do.see_cards import NOT_FOR_FAMILIES, SEE_CARDS
from posejudge.games.monkey_do.state import Game, Options, Player, See
from posejudge.games.moves import player_names, require, words
from posejudge.games.positions import Positions

FEWEST_PLAYERS, MOST_PLAYERS = 3, 12
BANANAS, STARTING_BANANAS = 40, 2
MOST_PROMPTS, LONGEST_PROMPT = 200, 60


def own_prompts(prompts: Sequence[See]) -> list[See]:
    require(len(prompts) <= MOST_PROMPTS, "too_many", f"You can add up to {MOST_PROMPTS} prompts.")
    return [See(words(see.text, "A prompt", LONGEST_PROMPT), see.kind) for see in prompts]


def new_game(
    names: Sequence[str], deck: Positions, options: Options, seed: int, prompts: Sequence[See] = ()
) -> Game:
    """`prompts` are the host's own See cards, which are shuffled in with the rest."""
    enough = FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS
    require(enough, "player_count", f"The game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
    game = Game(options, dict(deck), [Player(name) for name in player_names(names)], seed)
    game.do_deck = game.shuffle(sorted(deck))

    box = [see for see in SEE_CARDS if not (options.family and see.number in NOT_FOR_FAMILIES)]
    box += own_prompts(prompts)
    by_kind = [[see for see in box if see.kind == kind] for kind in ("character", "action")]
    for share in map(game.shuffle, by_kind if options.two_decks else [box]):
        game.see_decks.append(share[: 2 * len(names)])
        game.boxes.append(share[2 * len(names) :])

    if options.advanced:
        game.tree = BANANAS - STARTING_BANANAS * len(names)
    for seat, player in enumerate(game.players):
        player.bananas = STARTING_BANANAS * options.advanced
        for card in draw_do_cards(game, int(options.starting_card)):
            give_card(game, seat, card)
    game.news.clear()
    return game
