"""Moves cards and bananas about, so that none is ever made or lost."""

from __future__ import annotations

from posejudge.games.monkey_do.state import Event, Game
from posejudge.games.positions import put_in_play


def draw_do_cards(game: Game, count: int) -> list[str]:
    """As many as there are, up to `count`."""
    cards = []
    for _ in range(count):
        if not game.do_deck and game.discards:
            game.do_deck, game.discards = game.shuffle(game.discards), []
        if game.do_deck:
            cards.append(game.do_deck.pop())
    return cards


def give_card(game: Game, seat: int, card: str) -> None:
    if game.players[seat].absent == "left":
        return game.discards.append(card)
    replaced = put_in_play(game.players[seat].cards, card, game.positions)
    game.discards += replaced
    game.news += [Event("gained", seat, card), *(Event("replaced", seat, old) for old in replaced)]


def discard(game: Game, seat: int, card: str, why: str) -> None:
    game.players[seat].cards.remove(card)
    game.discards.append(card)
    game.news.append(Event(why, seat, card))


def take_banana(game: Game, seat: int) -> None:
    if game.players[seat].absent == "left":
        return
    if game.tree:
        game.tree -= 1
        game.players[seat].bananas += 1
        game.news.append(Event("banana", seat))
    else:
        game.news.append(Event("no_banana", seat))


def return_bananas(game: Game, seat: int, count: int) -> None:
    game.players[seat].bananas -= count
    game.tree += count
