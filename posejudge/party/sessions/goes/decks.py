"""The cards that a go may be dealt, as the player would really hold them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from posejudge.games.positions import Position
from posejudge.party.party import Party
from posejudge.party.sessions.catalogue import position
from posejudge.party.sessions.stand_ins import swaps_of
from posejudge.rules.card import Card


def shared_deck(
    party: Party, names: Sequence[str], waist_up: bool, first: bool = True
) -> dict[str, Position]:
    """The cards that all of these players can hold.

    A card that turns or folds the whole body changes how the camera sees every other, and could
    drop one unfairly. So it is offered only if it will be the `first`, and taken up alone.
    """
    own, *others = (_deck(party, name, waist_up) for name in names)
    cards = party.rules.book.cards
    return {
        card: one
        for card, one in own.items()
        if all(card in deck for deck in others)
        if first or not _turns_or_folds(cards[card])
    }


def _turns_or_folds(card: Card) -> bool:
    trunk = card.picture.trunk if card.picture else None
    return card.part == "body" and not (trunk and trunk.lean and not (trunk.bow or trunk.turn))


def _deck(party: Party, name: str, waist_up: bool) -> dict[str, Position]:
    """A stand-in takes the body part of the card that it stands for, so everybody can hold six."""
    book = party.rules.book
    cards, swaps = book.cards, swaps_of(party, book, name, waist_up)
    held = ((dealt, cards[swaps.get(dealt.id, dealt.id)]) for dealt in cards.values())
    return {one.id: replace(position(one), part=dealt.part) for dealt, one in held if dealt.in_deck}
