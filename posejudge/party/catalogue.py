"""The rulebook's cards, as a game and a page need them."""

from __future__ import annotations

from typing import Any

from posejudge.games.positions import Position
from posejudge.rules.rulebook import Rulebook


def positions(book: Rulebook, dealt_only: bool = False) -> dict[str, Position]:
    return {
        card.id: Position(card.name, card.part, tuple(sorted(card.clashes)))
        for card in book.cards.values()
        if card.in_deck or not dealt_only
    }


def described(book: Rulebook) -> dict[str, dict[str, Any]]:
    return {
        card.id: {
            "name": card.name,
            "part": card.part,
            "instruction": card.instruction,
            "clashes": sorted(card.clashes),
        }
        for card in book.cards.values()
    }
