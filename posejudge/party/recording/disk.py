"""Keeps recordings from filling the disk."""

import shutil
from pathlib import Path

from posejudge.errors import OutputError

#: Bytes that are left free, since the games are saved on the same disk.
RESERVE = 100_000_000


def require_room(folder: Path, size: int = 0) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        free = shutil.disk_usage(folder).free
    except OSError as error:
        raise OutputError.of(folder, error) from None
    if free - size < RESERVE:
        raise OutputError(f"the disk is nearly full, with {free // 1_000_000} MB left")
