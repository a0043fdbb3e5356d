"""Writes live turns to the disk. It runs in a process of its own, for `recorder.py`."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from posejudge.errors import InstallError, OutputError
from posejudge.party.recording.disk import require_room
from posejudge.pose import Stop, Track
from posejudge.referee.verdict import Verdict
from posejudge.rules.format.layers import RulesData
from posejudge.support.native import native_libraries
from posejudge.turns.folder import TRACK, Summary
from posejudge.turns.writing import TurnWriter


class RecordingWriter:
    def __init__(self) -> None:
        self._writers: dict[Path, TurnWriter] = {}
        self._on_disk: set[Path] = set()

    def warm_up(self) -> None:
        with suppress(InstallError), native_libraries():
            import posejudge.video.encoder  # noqa: F401

    def begin(self, path: Path, rules: RulesData, summary: Summary) -> None:
        require_room(path.parent)
        self._writers[path] = TurnWriter(path, rules, summary)

    def add(self, path: Path, jpeg: bytes, pose: Track) -> None:
        from posejudge.video.jpeg import Snapshot

        require_room(path.parent)
        width, height = pose.size[0].tolist()
        frame = Snapshot(float(pose.time[0]), jpeg, (width, height))
        self._if_open(path, lambda writer: writer.add(frame, pose))
        if path in self._writers:
            self._on_disk.add(path)

    def add_sound(self, path: Path, time: float, samples: bytes, rate: int) -> None:
        self._if_open(path, lambda writer: writer.add_sound(time, samples, rate))

    def stop(self, path: Path, stop: Stop) -> None:
        self._if_open(path, lambda writer: writer.stop(stop))

    def conclude(self, path: Path, end: float, verdict: Verdict, subject: str) -> None:
        def write(writer: TurnWriter) -> None:
            writer.summary.occasion.subject = subject
            writer.conclude(end, verdict)

        self._if_open(path, write)

    def finish(self, path: Path) -> None:
        self._on_disk.discard(path)
        if writer := self._writers.pop(path, None):
            writer.close()

    def close(self) -> None:
        for path in [*self._writers]:
            with suppress(OutputError):
                self.finish(path)

    def _if_open(self, path: Path, write: Callable[[TurnWriter], None]) -> None:
        if path in self._on_disk and not (path / TRACK).exists():
            raise OutputError("its folder was deleted")
        if path in self._writers:
            write(self._writers[path])
