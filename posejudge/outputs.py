"""Writes a file whole or not at all, so that a failure never costs the one it would replace."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from posejudge.errors import OutputError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the place of `path` if all goes well."""
    draft = path.parent / f".posejudge-{secrets.token_hex(4)}.part"
    try:
        if path.is_dir():
            raise OutputError(f"{path} is a folder, not a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
    except OSError as error:
        raise OutputError.of(path, error) from None
    try:
        yield draft
        try:
            draft.replace(path)
        except OSError as error:
            raise OutputError.of(path, error) from None
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        try:
            draft.write_bytes(content)
        except OSError as error:
            raise OutputError.of(path, error) from None
