"""The rulebook's cards, as a game and a page need them."""

from __future__ import annotations

from typing import Any

from posejudge.games.positions import Position, Stock
from posejudge.rules.card import Card
from posejudge.rules.rulebook import Rulebook


def position(card: Card) -> Position:
    return Position(card.name, card.part, tuple(sorted(card.clashes)))


def positions(book: Rulebook, dealt_only: bool = False) -> dict[str, Position]:
    return {one.id: position(one) for one in book.cards.values() if one.in_deck or not dealt_only}


def stock(book: Rulebook) -> Stock:
    return Stock(positions(book), positions(book, dealt_only=True))


def described(book: Rulebook) -> dict[str, dict[str, Any]]:
    return {
        card.id: {
            "name": card.name,
            "part": card.part,
            "instruction": card.instruction,
            "clashes": sorted(card.clashes),
            "in_deck": card.in_deck,
        }
        for card in book.cards.values()
    }
