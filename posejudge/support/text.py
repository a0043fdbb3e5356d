"""Words as people type them."""

from __future__ import annotations

import difflib
import unicodedata
from collections.abc import Iterable


def tidy_line(text: str) -> str:
    """Typed words on one line. They are printed in terminals, so control codes become spaces."""
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).split())


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause that offers the nearest known word, or nothing if none is near."""
    word, known = word[:100], list(known)
    parts = set(word.split("-"))
    # "finger-in-ear" is nearer to "right-finger-in-ear" than its letters alone would say.
    containing = [name for name in known if parts <= set(name.split("-"))]
    nearest = difflib.get_close_matches(word, containing or known, 1, 0 if containing else 0.5)
    return f' (did you mean "{nearest[0]}"?)' if nearest else ""


def count(number: int, thing: str, things: str | None = None) -> str:
    return f"{number} {thing if number == 1 else things or f'{thing}s'}"
