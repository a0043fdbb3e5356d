"""Reads a file that a person may have saved from any editor."""

from __future__ import annotations

import codecs
import io
import logging
from pathlib import Path

from posejudge.errors import PosejudgeError
from posejudge.support.atomic import retry_if_open

# It warns of bytes that it cannot decode, which get a refusal of ours.
logging.getLogger("bs4").addHandler(logging.NullHandler())
_EMPTY = b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE


def read_bytes(path: Path, limit: int, fault: type[PosejudgeError]) -> bytes:
    """One byte past the limit, at most, which is enough to tell that a file is too large."""
    try:
        if path.is_dir():
            raise fault(f"{path} is a folder, not a file")
        # On Windows, a file cannot be opened at the moment that it is replaced.
        with retry_if_open(lambda: path.open("rb")) as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise fault(f"{path} does not exist") from None
    except OSError as error:
        raise fault(f"{path} cannot be read: {error.strerror}") from None


def file_identity(path: Path) -> tuple[int, int] | None:
    """Differs once a file that is held open has been deleted, moved or replaced."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_dev, facts.st_ino


def read_text(path: Path, limit: int, fault: type[PosejudgeError]) -> str:
    return decode_text(str(path), read_bytes(path, limit, fault), limit, fault)


def decode_text(name: str, data: bytes, limit: int, fault: type[PosejudgeError]) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    # Imported late, since most commands read no file of a user's. Libraries that guess from
    # statistics misread a short file with one accent in it; this one goes by the order given.
    from bs4.dammit import UnicodeDammit

    if len(data) > limit:
        raise fault(f"{name} is too large: the limit is {limit // 1_000_000} MB")
    if data in _EMPTY:
        return ""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup
    if text is None or "\0" in text or decoded.contains_replacement_characters:
        raise fault(f"{name} is not a text file: save it as UTF-8")
    return io.StringIO(text, newline=None).read().rstrip("\x1a")
