"""The models, in a process of their own. If it crashes or hangs, the next frame starts another."""

from __future__ import annotations

import threading
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from posejudge.errors import CrashError
from posejudge.pipeline import extraction
from posejudge.pose import ALL_CLOSE_UPS, CloseUp, Pose
from posejudge.support.native import native_libraries
from posejudge.support.worker import Apart

if TYPE_CHECKING:
    from posejudge.vision.estimator import Eye

Point = tuple[float, float]

# Seconds. A first start on a slow disk has to load every library.
_TO_START, _TO_ANSWER = 60.0, 4.0
_DARK = 35  # Out of 255.
_MOST_EYES = 2


@dataclass(frozen=True)
class Aim:
    """Frames with the same `number` follow one person."""

    number: int
    close_ups: frozenset[CloseUp]
    #: Where that person last was, in case the models have to start again.
    last_seen: Point | None = None
    #: Look for somebody else: at this point, or anywhere if it is None.
    choices: tuple[Point | None, ...] = ()


@dataclass(frozen=True)
class Sight:
    pose: Pose
    repeating: bool = False
    dark: bool = False


class Retina:
    def __init__(self) -> None:
        self._eyes: dict[int, Eye] = {}

    def warm_up(self) -> None:
        extraction.open_eye(ALL_CLOSE_UPS, extraction.Viewing()).close()

    def look(self, aim: Aim, jpeg: bytes, time: float) -> Sight:
        with native_libraries():
            from posejudge.video.frame import Frame
            from posejudge.video.jpeg import decode
        frame = Frame(time, decode(jpeg))
        viewing = extraction.Viewing(gorilla=aim.last_seen)
        eye = self._eyes.pop(aim.number, None) or extraction.open_eye(aim.close_ups, viewing, True)
        self._eyes[aim.number] = eye
        for unused in [*self._eyes][:-_MOST_EYES]:
            self._eyes.pop(unused).close()
        for point in aim.choices:
            eye.choose_again(point)
        return Sight(eye.see(frame), eye.repeating, bool(frame.image[::40, ::40].mean() < _DARK))

    def close(self) -> None:
        for eye in self._eyes.values():
            eye.close()


class Optics:
    def __init__(self) -> None:
        self._retina, self._lock, self._warm = Apart(Retina), threading.Lock(), False

    def warm_up(self) -> None:
        with self._lock, suppress(CrashError):
            self._start()

    def look(self, aim: Aim, jpeg: bytes, time: float) -> Sight | None:
        """None if the models crashed on it."""
        with self._lock:
            try:
                self._start()
                return self._retina.call(Retina.look, aim, jpeg, time)
            except CrashError:
                self._warm = False
                return None

    def close(self) -> None:
        self._retina.kill()

    def _start(self) -> None:
        if not self._warm:
            self._retina.patience = _TO_START
            self._retina.call(Retina.warm_up)
            self._retina.patience, self._warm = _TO_ANSWER, True
