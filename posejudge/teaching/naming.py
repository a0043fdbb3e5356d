"""A name as the host typed it, to a card's name and id."""

from __future__ import annotations

import re
import unicodedata
import zlib
from typing import NamedTuple

from posejudge.errors import LessonError
from posejudge.pose import SIDES, Part, Side
from posejudge.rules.format.schema import MAX_CARDS, MAX_OWN_CARDS
from posejudge.rules.rulebook import Rulebook
from posejudge.support.text import tidy_line
from posejudge.teaching.sides import filled, limb_side

LONGEST_NAME = 40

_LONGEST_STEM = 44  # Leaves room in an id for a side and a checksum.
_MARK = re.compile(r"\{([Ss]ide|[Oo]ther)\}")
# "Right hand" has a mirror image, and "right angle" has none.
_SIDED_WORD = re.compile(
    r"\b(left|right)(?= (?:hand|arm|elbow|finger|fist|thumb|shoulder|leg|knee|foot|heel|toe|hip"
    r"|ear|eye|cheek)\b)",
    re.IGNORECASE | re.ASCII,
)


class Naming(NamedTuple):
    #: The key under `cards`, and the name in its table. A pair's have `{side}` in them.
    key: str
    name: str


def card_id(name: str, part: Part, book: Rulebook, both_sides: bool = False) -> str:
    """Checks a name, and gives the taught card's id.

    Only the takes tell whether a head or body card has sides. Its id here is the one without.
    """
    side = limb_side(part)
    options = [single(name)]
    if both_sides:
        options += [paired(name, one) for one in ([side] if side else SIDES)]
    names = {card.name.casefold() for card in book.cards.values()}
    for option in options:
        for one in SIDES:
            key, shown = (filled(text, one) if "{side}" in option.key else text for text in option)
            if shown.casefold() in names:
                raise LessonError(f'there is already a card called "{shown}": choose another name')
            if key in book.cards:
                taken = book.cards[key].name
                raise LessonError(f'"{shown}" is too like the card "{taken}": choose another name')
    if len(book.cards) + 1 + both_sides > MAX_CARDS:
        raise LessonError(
            f"the rules are full at {MAX_OWN_CARDS} cards of your own: delete one first"
        )
    return filled(options[-1].key, side) if side else options[0].key


def single(typed: str) -> Naming:
    name = tidy_line(typed)
    if all(unicodedata.category(letter)[0] in "ZM" or unicodedata.category(letter) == "Cf"
           for letter in name):  # fmt: skip
        raise LessonError("the card needs a name")
    if len(name) > LONGEST_NAME:
        raise LessonError(f"that name has {len(name)} characters: shorten it to {LONGEST_NAME}")
    return Naming(_stem(name), name)


def paired(typed: str, side: Side) -> Naming:
    """One table for a card that was taught on `side`, and for its mirror image."""
    stem, name = single(typed)
    # A rules file cannot escape a brace, so those that it would fill in become full-width ones.
    name = _MARK.sub("\uff5b\\1\uff5d", name)

    def mark(word: re.Match[str]) -> str:
        role = "side" if word[1].lower() == side else "other"
        return f"{{{role.title() if word[1][0].isupper() else role}}}"

    name = _SIDED_WORD.sub(mark, name)
    stem = _SIDED_WORD.sub(mark, stem.replace("-", " ")).replace(" ", "-")
    return Naming(
        stem if "{side}" in stem else f"{{side}}-{stem}",
        name if "{side}" in name or "{Side}" in name else f"{name} ({{side}})",
    )


def _stem(name: str) -> str:
    lower = re.sub("['\u2019]", "", name.lower())
    bare = "".join(letter for letter in lower if unicodedata.category(letter)[0] != "M")
    stem = "-".join(re.findall(r"[^\W_]+", bare))[:_LONGEST_STEM].strip("-")
    if stem and bare == lower:
        return stem
    # An id has no room for emoji, or for the vowel signs that tell Hindi or Thai words apart.
    return f"{stem or 'card'}-{zlib.crc32(lower.encode()) & 0xFFFF:04x}"
