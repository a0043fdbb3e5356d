"""The cards that cannot be held with one foot off the floor."""

from __future__ import annotations

import re

from posejudge.pose import Side
from posejudge.rules.card import Card
from posejudge.rules.rulebook import Rulebook, other_side
from posejudge.teaching.sides import opposite


def clashes_for(book: Rulebook, lifted: Side, both_sides: bool) -> list[str]:
    """Whatever takes the other foot off the floor. For a pair, as one list that serves both."""
    own = _unsettling(book, opposite(lifted))
    if not both_sides:
        return own
    mirrored = _unsettling(book, lifted)
    twinned = [card for card in own if other_side(card) in mirrored]
    # A card with no twin is named outright. It shares a part with the side that it does not
    # clash with, so the two are never held together anyway.
    alone = [card for card in own if card not in twinned]
    alone += [card for card in mirrored if other_side(card) not in twinned]
    return [*(_marked(card, lifted) for card in twinned), *alone]


def _unsettling(book: Rulebook, standing: Side) -> list[str]:
    return [card.id for card in book.cards.values() if _unsettles(card, standing)]


def _unsettles(card: Card, standing: Side) -> bool:
    lifts = ("at least", (f"{standing}-foot", f"{opposite(standing)}-foot"))
    kneels = ("at most", (f"{standing}-knee", "floor"))
    return card.part == f"{standing}-leg" and any(
        (one.want, one.points) in (lifts, kneels) for one in card.conditions
    )


def _marked(card: str, side: Side) -> str:
    return re.sub(
        r"\b(left|right)\b", lambda word: "{side}" if word[0] == side else "{other}", card
    )
