"""Text as people save and type it."""

from __future__ import annotations

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from posejudge.errors import PosejudgeError
from posejudge.support.atomic import retry_if_open


def read_text(path: Path, limit: int, fault: type[PosejudgeError]) -> str:
    """Read a file from any editor: UTF-8, UTF-16 or Windows-1252, with any line ends."""
    try:
        if path.is_dir():
            raise fault(f"{path} is a folder, not a file")
        # On Windows, a file cannot be opened at the moment that it is replaced.
        with retry_if_open(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise fault(f"{path} does not exist") from None
    except OSError as error:
        raise fault(f"{path} cannot be read: {error.strerror}") from None
    return decode_text(str(path), data, limit, fault)


def decode_text(name: str, data: bytes, limit: int, fault: type[PosejudgeError]) -> str:
    if len(data) > limit:
        raise fault(f"{name} is too large: the limit is {limit // 1_000_000} MB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub("\r\n?", "\n", text).rstrip("\x1a")
    raise fault(f"{name} is not a text file: save it as UTF-8")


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
