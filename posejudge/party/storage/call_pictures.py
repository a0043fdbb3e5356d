"""The pictures of the last few turns' calls, which are there to settle a verdict.

They are held in memory. While turns are recorded, each also has a file, to outlast a restart. A
file of its own can be deleted outright, even on a full disk, which a row in a database cannot.
"""

from __future__ import annotations

import hashlib
import logging
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from posejudge.errors import OutputError
from posejudge.support.atomic import DRAFTS, delete_files, write_whole

FOLDER_NAME = "call-pictures"
_PICTURED_TURNS = 3
_FILE_NAME = re.compile(r"([0-9]+)-([0-9]+)-(\w+)\.jpg")
_log = logging.getLogger(__name__)


class _Key(NamedTuple):
    game: int
    turn: int
    #: A digest of the card's id, which may not be fit for a file's name.
    card: str


class PictureCache:
    def __init__(self, folder: Path, recording: Callable[[], bool]) -> None:
        self._path, self._recording = folder / FOLDER_NAME, recording
        self._lock = threading.RLock()
        self._jpegs: dict[_Key, bytes] = {}
        # An undo can lead to a deleted turn's verdict again, and must not bring its pictures back.
        self._deleted: set[tuple[int, int]] = set()
        for key, file in self._files().items():
            with suppress(OSError):
                self._jpegs[key] = file.read_bytes()
        self.follow_recording()

    def get(self, game: int, turn: int, card: str) -> bytes | None:
        return self._jpegs.get(_Key(game, turn, _digest(card)))

    def keep(self, game: int, turn: int, jpegs: Mapping[str, bytes], save: bool = True) -> None:
        """In place of any that the turn had."""

        def outdated(of_game: int, of_turn: int) -> bool:
            return of_game == game and (of_turn == turn or of_turn <= turn - _PICTURED_TURNS)

        with self._lock:
            fresh = {_Key(game, turn, _digest(card)): jpeg for card, jpeg in jpegs.items()}
            self.drop(outdated)
            if (game, turn) in self._deleted:
                return
            self._jpegs.update(fresh)
            if save and self._recording():
                with suppress(OutputError):  # The verdict still shows them.
                    for key, jpeg in fresh.items():
                        write_whole(self._path / f"{game}-{turn}-{key.card}.jpg", jpeg)

    def drop(self, unwanted: Callable[[int, int], bool]) -> None:
        """Those whose game and turn are no longer needed."""
        try:
            self._remove(unwanted)
        except OutputError as error:
            _log.warning("%s", error)

    def delete(self, turns: set[tuple[int, int]], everything: bool) -> None:
        """At the host's wish, so a failure is an error. `turns` are pairs of a game and a turn."""
        with self._lock:
            self._deleted |= turns
            self._remove(lambda game, turn: everything or (game, turn) in turns)

    def follow_recording(self) -> None:
        """With recording off, they are in memory alone."""
        with self._lock:
            if not self._recording():
                held = self._jpegs
                self.drop(lambda *_: True)
                self._jpegs = held

    def _remove(self, unwanted: Callable[[int, int], bool]) -> None:
        with self._lock:
            self._jpegs = {key: one for key, one in self._jpegs.items() if not unwanted(*key[:2])}
            files = [file for key, file in self._files().items() if unwanted(*key[:2])]
            delete_files([*files, *self._path.glob(DRAFTS)])

    def _files(self) -> dict[_Key, Path]:
        named = ((_FILE_NAME.fullmatch(file.name), file) for file in self._path.glob("*.jpg"))
        return {_Key(int(one[1]), int(one[2]), one[3]): file for one, file in named if one}


def _digest(card: str) -> str:
    return hashlib.sha256(card.encode(errors="replace")).hexdigest()[:16]
