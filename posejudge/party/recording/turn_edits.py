"""Every change to a turn that has been saved: rulings, marks and deletion, one at a time."""

from __future__ import annotations

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from posejudge.errors import OutputError
from posejudge.evaluation.review import Review
from posejudge.party.recording.recorder import TurnRecorder
from posejudge.replay import exports
from posejudge.support.atomic import write_whole
from posejudge.turns import folder
from posejudge.turns.library import Library
from posejudge.turns.reading import SavedTurn, read_rulings


class TurnEditor:
    def __init__(self, library: Library, recorder: TurnRecorder) -> None:
        self._library, self._recorder, self._lock = library, recorder, threading.Lock()

    @contextmanager
    def reviewing(self, name: str) -> Iterator[Review]:
        """The review is saved at the end of the block."""
        self._recorder.catch_up()
        with self._lock:
            review = Review(SavedTurn.open(self._library.find(name)))
            yield review
            review.save()

    def settle(
        self,
        name: str,
        discarded: Collection[str],
        end: float | None,
        undecided: Collection[str] = (),
    ) -> None:
        """The verdict screen, at each change. It waits for the recording, and the game does not."""
        discarded, undecided = [*discarded], [*undecided]

        def write() -> None:
            with self._lock:
                if ((path := self._library.path / name) / folder.SUMMARY).exists():
                    review = Review(SavedTurn.open(path))
                    review.settle(discarded, end, undecided)
                    review.save()

        self._recorder.afterwards(write)

    def thumbnail(self, name: str) -> bytes:
        """It is kept once the turn has ended, unless a ruling or a deletion has overtaken it."""
        path = self._library.find(name)
        with suppress(OSError):
            return (path / folder.THUMBNAIL).read_bytes()
        turn, rulings = SavedTurn.open(path), read_rulings(path)
        jpeg = exports.thumbnail(path)  # Too slow to hold up the recorder's thread for.
        with self._lock, suppress(OutputError):
            self._library.find(name)
            if turn.summary.verdict and read_rulings(path) == rulings:
                write_whole(path / folder.THUMBNAIL, jpeg)
        return jpeg

    def delete(self, names: Collection[str]) -> None:
        self._recorder.let_go(names)
        self._recorder.catch_up()
        with self._lock:
            self._library.delete(names)
