"""Saves a turn as it is judged."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import tomlkit

from posejudge.errors import OutputError
from posejudge.libraries import native_libraries
from posejudge.outputs import write_whole
from posejudge.pose import CloseUp, Pose, Sighting, Track
from posejudge.referee.verdict import Verdict
from posejudge.rules.card import Card
from posejudge.rules.rulebook import Rulebook
from posejudge.turns import folder, trackfile

if TYPE_CHECKING:
    from posejudge.video.frame import Frame


class TurnWriter:
    """Nothing is written before the first frame, so bad input leaves no folder behind."""

    def __init__(
        self,
        path: Path,
        book: Rulebook,
        cards: Sequence[Card],
        preset: str,
        close_ups: Collection[CloseUp],
    ) -> None:
        try:
            if path.exists() and (not path.is_dir() or any(path.iterdir())):
                raise OutputError(f"{path} is already in use: save to a new or empty folder")
        except OSError as error:
            raise OutputError.of(path, error) from None
        self._path, self._book = path, book
        self._summary = folder.Summary(
            version=folder.FORMAT_VERSION,
            cards=[card.id for card in cards],
            preset=preset,
            close_ups=sorted(close_ups),
        )
        self._files = ExitStack()
        self._begun = False

    def add(self, frame: Frame, pose: Pose) -> None:
        try:
            if not self._begun:
                self._begin()
            self._track.write(trackfile.pack(Track.of([pose])))
        except OSError as error:
            raise OutputError.of(self._path, error) from None
        self._video.write(frame)

    def finish(self, sighting: Sighting, verdict: Verdict) -> None:
        self._files.close()
        self._summary.end, self._summary.photo = sighting.end, sighting.is_photo
        self._summary.warnings, self._summary.verdict = [*sighting.warnings], verdict.to_dict()
        self._write_summary()

    def __enter__(self) -> TurnWriter:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OutputError):  # Whatever stopped the turn is the better error to report.
            self._files.close()

    def _begin(self) -> None:
        with native_libraries():
            from posejudge.video.recorder import Recorder
        write_whole(self._path / folder.RULES, tomlkit.dumps(self._book.tables).encode())
        self._track = self._files.enter_context((self._path / folder.TRACK).open("wb", buffering=0))
        self._track.write(trackfile.HEADER)
        self._video = Recorder(self._path / folder.VIDEO)
        self._files.callback(self._video.close)
        self._write_summary()
        self._begun = True

    def _write_summary(self) -> None:
        write_whole(self._path / folder.SUMMARY, self._summary.model_dump_json().encode())
