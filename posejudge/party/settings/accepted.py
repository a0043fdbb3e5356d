"""The positions that the host has taken as shown, for each player, until the night is over."""

from __future__ import annotations

import logging
import threading
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from posejudge.errors import OutputError, ServerError
from posejudge.pose import Readings
from posejudge.support.atomic import write_whole
from posejudge.support.documents import read_document
from posejudge.turns.folder import SavedReadings
from posejudge.turns.library import night_of

FILE_NAME = "accepted.json"
_MAX_BYTES = 1_000_000
_log = logging.getLogger(__name__)


class _Stored(BaseModel):
    version: int = 1
    night: str
    #: By the player's name, in lower case.
    players: dict[str, SavedReadings] = {}


class AcceptedPositions:
    """One press makes each again, so a file that cannot be read or written never stops a turn."""

    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / FILE_NAME, threading.Lock()
        self._stored = _Stored(night="")
        try:
            if self._path.exists():
                self._stored = read_document(self._path, _Stored, _MAX_BYTES, ServerError)
        except ServerError:
            _log.warning("%s cannot be read", FILE_NAME)

    def of(self, player: str) -> Readings:
        return self._tonight().players.get(player.casefold(), {})

    def remember(self, player: str, accepted: Readings) -> None:
        with self._lock:
            stored = self._tonight()
            players = {**stored.players, player.casefold(): accepted}
            self._stored = _Stored(night=stored.night, players=players)
            try:
                write_whole(self._path, self._stored.model_dump_json().encode())
            except OutputError as error:
                _log.warning("%s", error)

    def _tonight(self) -> _Stored:
        night = night_of(datetime.now())
        return self._stored if self._stored.night == night else _Stored(night=night)
