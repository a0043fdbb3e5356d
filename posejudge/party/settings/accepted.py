"""The positions that the host has taken as shown, for each player, until the night is over."""

from __future__ import annotations

from datetime import datetime

from pydantic import BaseModel

from posejudge.pose import Readings
from posejudge.support.data_folder import DataFolder, Document
from posejudge.turns.folder import SavedReadings
from posejudge.turns.library import night_of

FILE_NAME = "accepted.json"
_LOST = "The positions that were taken as shown tonight must be taken again."


class _Stored(BaseModel):
    version: int = 1
    night: str
    #: By the player's name, in lower case.
    players: dict[str, SavedReadings] = {}


class AcceptedPositions:
    """One press makes each again, so a file that cannot be written never stops a turn."""

    def __init__(self, folder: DataFolder) -> None:
        self._document = Document(folder, FILE_NAME, _Stored(night=""), _LOST)

    def of(self, player: str) -> Readings:
        return _tonight(self._document.value).players.get(player.casefold(), {})

    def remember(self, player: str, accepted: Readings) -> None:
        def changed(stored: _Stored) -> _Stored:
            stored = _tonight(stored)
            players = {**stored.players, player.casefold(): accepted}
            return _Stored(night=stored.night, players=players)

        self._document.change(changed, regardless=True)


def _tonight(stored: _Stored) -> _Stored:
    night = night_of(datetime.now())
    return stored if stored.night == night else _Stored(night=night)
