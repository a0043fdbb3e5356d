"""The party's data folder, and the small documents in it that are held in memory."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Generic

from posejudge.errors import OutputError, ServerError
from posejudge.support.atomic import write_whole
from posejudge.support.documents import Form, read_document

_MAX_BYTES = 10_000_000
_log = logging.getLogger(__name__)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path


class Document(Generic[Form]):
    """One JSON file. `lost` tells a host what is gone if it turns out to be damaged."""

    def __init__(self, folder: DataFolder, name: str, blank: Form, lost: str) -> None:
        self._path, self._lock = folder.path / name, threading.RLock()
        self.value = blank
        if self._path.exists():
            self.value = read_document(self._path, type(blank), _MAX_BYTES, ServerError)

    def change(self, change: Callable[[Form], Form], regardless: bool = False) -> None:
        """A change that cannot be saved is not made, unless it must take effect `regardless`."""
        with self._lock:
            value = change(self.value)
            try:
                write_whole(self._path, value.model_dump_json(indent=2).encode())
            except OutputError as error:
                if not regardless:
                    raise
                _log.warning("%s", error)
            self.value = value

    def update(self, regardless: bool = False, **fields: object) -> None:
        self.change(lambda value: value.model_copy(update=fields), regardless)
