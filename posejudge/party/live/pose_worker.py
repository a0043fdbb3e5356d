"""The models, in a process of their own. If it crashes or hangs, the next frame starts another."""

from __future__ import annotations

import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from posejudge.errors import CrashError
from posejudge.party.live.shedding import Shedding
from posejudge.pipeline import extraction
from posejudge.pose import ALL_CLOSE_UPS, CloseUp, Pose
from posejudge.support.native import native_libraries
from posejudge.support.worker import Worker
from posejudge.video.selection import Selection

if TYPE_CHECKING:
    from posejudge.vision.estimator import PoseEstimator

Point = tuple[float, float]

# Seconds. A first start on a slow disk has to load every library.
_TO_START, _TO_ANSWER = 60.0, 4.0
_DARK = 35  # Out of 255.
_MOST_ESTIMATORS = 2


@dataclass(frozen=True)
class Target:
    """Frames with the same `number` follow one person."""

    number: int
    close_ups: frozenset[CloseUp]
    #: Where that person last was, in case the models have to start again.
    last_seen: Point | None = None
    #: Look for somebody else: at this point, or anywhere if it is None.
    choices: tuple[Point | None, ...] = ()


@dataclass(frozen=True)
class Estimate:
    pose: Pose
    repeating: bool = False
    dark: bool = False


class _Estimators:
    def __init__(self) -> None:
        self._estimators: dict[int, PoseEstimator] = {}
        self._sizes: dict[int, tuple[int, int]] = {}

    def warm_up(self) -> None:
        extraction.open_estimator(ALL_CLOSE_UPS, Selection()).close()

    def process(
        self, target: Target, jpeg: bytes, time: float, busy: bool, sparing: bool
    ) -> Estimate:
        with native_libraries():
            from posejudge.video.frame import Frame
            from posejudge.video.jpeg import decode
        # The tracker works in pixels, so one person's frames keep the size of the first.
        frame = Frame(time, decode(jpeg, self._sizes.get(target.number)))
        self._sizes[target.number] = frame.size
        selection = Selection(gorilla=target.last_seen)
        estimator = self._estimators.pop(target.number, None) or extraction.open_estimator(
            target.close_ups, selection, live=True, lagging=True
        )
        self._estimators[target.number] = estimator
        for unused in [*self._estimators][:-_MOST_ESTIMATORS]:
            self._estimators.pop(unused).close()
            del self._sizes[unused]
        for point in target.choices:
            estimator.choose_again(point)
        return Estimate(
            estimator.see(frame, busy, sparing),
            estimator.repeating,
            bool(frame.image[::40, ::40].mean() < _DARK),
        )

    def close(self) -> None:
        for estimator in self._estimators.values():
            estimator.close()


class PoseWorker:
    def __init__(self, shedding: Shedding | None = None) -> None:
        self._shedding = shedding or Shedding()
        self._worker, self._lock, self._warm = Worker(_Estimators), threading.Lock(), False

    def warm_up(self) -> None:
        with self._lock, suppress(CrashError):
            self._start()

    def process(self, target: Target, jpeg: bytes, time: float) -> Estimate | None:
        """None if the models crashed on it."""
        with self._lock:
            try:
                self._start()
                busy, sparing = self._shedding.level > 0, self._shedding.fewer_close_ups
                return self._worker.call(_Estimators.process, target, jpeg, time, busy, sparing)
            except CrashError:
                self._warm = False
                return None

    def close(self) -> None:
        self._worker.kill()

    def _start(self) -> None:
        if not self._warm:
            self._worker.patience = _TO_START
            self._worker.call(_Estimators.warm_up)
            self._worker.patience, self._warm = _TO_ANSWER, True
