"""Adds to a pose all that the tracker does not need, which can be done beside the next frame."""

from __future__ import annotations

import math
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from posejudge.pose import ALL_CLOSE_UPS, Array, CloseUp, Pose, View
from posejudge.video.frame import Frame
from posejudge.vision.closeups import CloseUpSchedule
from posejudge.vision.edges import doubt_cut_limbs
from posejudge.vision.models.litert import Cores
from posejudge.vision.repeats import RepeatDetector
from posejudge.vision.turning import Turning
from posejudge.vision.vertical import Vertical

# With frames further apart than this, the one before is too old to stand in.
_LONGEST_LAG = 0.15
# Beside the next frame, one close-up is read for each so many seconds between frames.
_TO_READ_ONE = 0.07


class Followed(NamedTuple):
    frame: Frame
    turning: Turning
    upright: Frame
    #: In the upright frame.
    pose: Pose


class Details:
    def __init__(self, close_ups: Collection[CloseUp], cores: Cores, lagging: bool) -> None:
        """If `lagging`, each pose gets the close-ups and the vertical of the frame before it."""
        self.close_ups = CloseUpSchedule(close_ups, cores)
        self._vertical, self._repeats = Vertical(), RepeatDetector()
        self._turning: Turning | None = None
        self._thread = ThreadPoolExecutor(1, "posejudge-details") if lagging else None
        self._reading: Future[Array] | None = None
        self._down: Array | None = None
        self._time = -math.inf
        self.repeating = False

    def add(self, followed: Followed) -> Pose:
        frame, turning, upright, pose = followed
        down = self._reading.result() if self._reading else self._down
        self._reading = None
        if turning is not self._turning:
            self._turning, self._vertical, down = turning, Vertical(), None
            self.close_ups.forget()
        step, self._time = frame.time - self._time, frame.time
        if self._thread and step <= _LONGEST_LAG and down is not None:
            self.close_ups.add_to(pose, late=True)
            most = math.ceil(step / _TO_READ_ONE)
            self._reading = self._thread.submit(self._read, upright, replace(pose), most)
        else:
            down = self._down = self._read(upright, pose, len(ALL_CLOSE_UPS))
            self.close_ups.add_to(pose, late=self.close_ups.sparing)
        doubt_cut_limbs(pose)
        pose.down = down
        pose = turning.back(pose)
        self.repeating = not frame.lingers and self._repeats.repeats(frame, pose)
        if self.repeating and pose.view == View.FOUND:
            pose.view = View.REPEAT
        return pose

    def close(self) -> None:
        if self._thread:
            self._thread.shutdown()

    def _read(self, upright: Frame, pose: Pose, most: int) -> Array:
        self.close_ups.read(pose, upright.image, most)
        return self._vertical.down(upright, pose)
