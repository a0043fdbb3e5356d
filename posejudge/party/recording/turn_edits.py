"""Every change to a turn that has been saved: rulings, marks and deletion, one at a time."""

from __future__ import annotations

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from posejudge.evaluation.review import Review
from posejudge.party.recording.recorder import TurnRecorder
from posejudge.turns.library import Library
from posejudge.turns.reading import SavedTurn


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

    def settle(self, name: str, discarded: Collection[str], end: float | None) -> None:
        """The verdict screen's outcome. It waits for the recording, and the game does not."""

        def write() -> None:
            with self._lock:
                if (path := self._library.path / name).exists():
                    review = Review(SavedTurn.open(path))
                    review.settle(discarded, end)
                    review.save()

        self._recorder.afterwards(write)

    def delete(self, names: Collection[str]) -> None:
        self._recorder.let_go(names)
        self._recorder.catch_up()
        with self._lock:
            self._library.delete(names)
