"""The host's own box: which position each of its printed cards is, by its number."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from posejudge.games.boxed import LONGEST_CARD_NAME
from posejudge.games.moves import require, words
from posejudge.games.positions import Position
from posejudge.pose import Part
from posejudge.rules.rulebook import Rulebook
from posejudge.support.data_folder import DataFolder, Document

FILE_NAME = "box.json"
Number = Annotated[int, Field(ge=1, le=199)]


class Printed(BaseModel):
    #: The card that the camera judges it as. With none, or if that is removed, people judge it.
    card: str | None = None
    name: str = ""
    part: Part | None = None


class _Stored(BaseModel):
    version: int = 1
    cards: dict[Number, Printed] = {}


class OwnBox:
    def __init__(self, folder: DataFolder) -> None:
        self._file = Document(folder, FILE_NAME, _Stored(), 'Go through "Set up my box" again.')

    def numbers(self, book: Rulebook) -> dict[int, str]:
        return {
            number: one.card if one.card and one.card in book.cards else f"box:{number}"
            for number, one in sorted(self._file.value.cards.items())
        }

    def unjudged(self, book: Rulebook) -> dict[str, Position]:
        return {
            f"box:{number}": Position(one.name, one.part or "body")
            for number, one in self._file.value.cards.items()
            if one.card not in book.cards
        }

    def match(self, number: int, printed: Printed | None, book: Rulebook) -> None:
        """None forgets the number."""
        if printed and printed.card:
            card = book.card(printed.card)
            printed = Printed(card=card.id, name=card.name, part=card.part)
        elif printed:
            require(printed.part, "bad_move", "Choose the card's body part.")
            printed = Printed(
                name=words(printed.name, "A card's name", LONGEST_CARD_NAME), part=printed.part
            )

        def changed(stored: _Stored) -> _Stored:
            others = {other: one for other, one in stored.cards.items() if other != number}
            return _Stored(cards={**others, **({number: printed} if printed else {})})

        self._file.change(changed)
