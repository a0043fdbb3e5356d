"""The records of the last few nights' mimes and games, and the personal bests of all nights."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TypeVar, cast

from pydantic import AwareDatetime, BaseModel

from posejudge.highlights.bests import Best, attempts, best_of
from posejudge.highlights.records import GameRecord, TurnRecord
from posejudge.support.data_folder import DataFolder, Document
from posejudge.turns.library import Entry

FILE_NAME = "scores.json"
#: Older records are dropped, once any personal best among them has been noted.
MOST_NIGHTS, MOST_RECORDS = 10, 1000
_Record = TypeVar("_Record", bound=TurnRecord | GameRecord)


class StoredScores(BaseModel):
    version: int = 1
    turns: list[TurnRecord] = []
    games: list[GameRecord] = []
    #: From the records that have been dropped.
    older_bests: list[Best] = []
    #: By the name in lower case, when a player's bests were deleted.
    bests_since: dict[str, AwareDatetime] = {}

    def counts(self, one: Best) -> bool:
        since = self.bests_since.get(one.name.casefold())
        return since is None or one.at > since


class Scores:
    """A full disk stops no game, so every change but a deletion takes effect regardless."""

    def __init__(self, folder: DataFolder) -> None:
        lost = "the night's score, the awards and the personal bests"
        self._file = Document(folder, FILE_NAME, StoredScores(), lost)

    @property
    def stored(self) -> StoredScores:
        return self._file.value

    def bests(self) -> list[Best]:
        stored = self.stored
        tries = [*stored.older_bests, *attempts(stored.turns, stored.games)]
        return best_of(filter(stored.counts, tries))

    def note_turn(self, record_id: str, record: TurnRecord | None) -> None:
        """None takes it back."""
        self._change(lambda old: {"turns": _with(old.turns, record_id, record)})

    def note_game(self, record_id: str, record: GameRecord | None) -> None:
        self._change(lambda old: {"games": _with(old.games, record_id, record)})

    def follow_ruling(self, entry: Entry) -> None:
        """So that a ruling in the replay still holds once the recording has been deleted."""
        for turn in self.stored.turns:
            if turn.recording == entry.name:
                self.note_turn(turn.id, turn.under(entry.outcomes))

    def delete_bests(self, name: str) -> None:
        key, now = name.casefold(), datetime.now().astimezone()

        def without(old: StoredScores) -> StoredScores:
            older = [one for one in old.older_bests if one.name.casefold() != key]
            since = {**old.bests_since, key: now}
            return old.model_copy(update={"older_bests": older, "bests_since": since})

        self._file.change(without)

    def delete_all(self) -> None:
        self._file.change(lambda _: StoredScores())

    def _change(self, fields: Callable[[StoredScores], dict[str, object]]) -> None:
        if self.stored != self.stored.model_copy(update=fields(self.stored)):
            self._file.change(lambda old: _trimmed(old.model_copy(update=fields(old))), True)


def _with(records: Sequence[_Record], record_id: str, new: _Record | None) -> list[_Record]:
    """A record that is made again keeps its place and its time."""
    if new is None:
        return [one for one in records if one.id != record_id]
    if all(one.id != record_id for one in records):
        return [*records, new]
    return [
        cast(_Record, new.model_copy(update={"at": r.at})) if r.id == record_id else r
        for r in records
    ]


def _trimmed(stored: StoredScores) -> StoredScores:
    dates = {one.night for one in stored.turns} | {one.night for one in stored.games}
    nights = sorted(dates)[-MOST_NIGHTS:]
    turns = [one for one in stored.turns if one.night in nights][-MOST_RECORDS:]
    games = [one for one in stored.games if one.night in nights][-MOST_RECORDS:]
    kept = {*map(id, turns), *map(id, games)}
    old = attempts(
        (one for one in stored.turns if id(one) not in kept),
        (one for one in stored.games if id(one) not in kept),
    )
    older = best_of(filter(stored.counts, [*stored.older_bests, *old]))
    return stored.model_copy(update={"turns": turns, "games": games, "older_bests": older})
