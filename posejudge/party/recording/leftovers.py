"""What a kill or a damaged file leaves in the data folder, and may hold a picture of somebody."""

from __future__ import annotations

import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from posejudge.support.atomic import DRAFTS, delete_files
from posejudge.turns import folder

_NAMED_BY_US = "????-??-??_??????_????"
_JPEG_START = b"\xff\xd8\xff\xe0"


def clear_turns(library: Path, names: Collection[str], everything: bool) -> None:
    """After these turns were deleted. With `everything`, also those too broken to be listed."""
    paths = {library / name for name in names}
    if everything:
        paths.update(library.glob(_NAMED_BY_US))
        for draft in library.glob(DRAFTS):
            shutil.rmtree(draft, ignore_errors=True)
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            delete_files([*path.glob(DRAFTS), *(path / file for file in folder.FILES)])
            with suppress(OSError):  # Anything that a person has put there stays.
                path.rmdir()


def with_pictures(files: Iterable[Path]) -> list[Path]:
    """Of damaged databases, those of version 1 that still had their calls' pictures in them."""
    return [file for file in files if _may_hold_a_picture(file)]


def _may_hold_a_picture(file: Path) -> bool:
    try:
        return _JPEG_START in file.read_bytes()
    except OSError:
        return file.is_file()
