"""Runs the face and hand models that the active cards need, on a fixed schedule."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass

from posejudge.pose import ALL_CLOSE_UPS, JOINTS, SIDES, Array, CloseUp, Pose, Side, View
from posejudge.vision.models.face import FaceModel
from posejudge.vision.models.hand import HandModel
from posejudge.vision.models.litert import Cores

# Seconds between readings. The schedule runs on the frames' times, never on a clock, so the same
# frames give the same calls. Between readings, the last one moves with its joint.
_EVERY = 0.09
# One failed reading is bridged by the one before it.
_KEEP, _KEEP_IF_LATE = 0.2, 0.4
_ORDER = sorted(ALL_CLOSE_UPS)
_SIDE: dict[CloseUp, Side] = {"left-hand": "left", "right-hand": "right"}


@dataclass
class _Reading:
    tried_at: float = -math.inf
    found_at: float = -math.inf
    failures: int = 0
    #: Relative to the joint that carries it.
    points: Array | None = None


class CloseUpSchedule:
    def __init__(self, wanted: Collection[CloseUp], cores: Cores) -> None:
        self._readings = {name: _Reading() for name in sorted(wanted)}
        self._face = FaceModel() if "face" in wanted else None
        self._hand = HandModel(cores) if set(wanted) - {"face"} else None
        #: Read half as often, for a slow machine.
        self.sparing = False

    def forget(self) -> None:
        self._readings = {name: _Reading() for name in self._readings}

    def read(self, pose: Pose, image: Array, most: int = len(_ORDER)) -> None:
        """Runs the models that are due, or the `most` of them that have waited longest."""
        if pose.view != View.FOUND:
            return self.forget()
        every = _EVERY * (1 + self.sparing)
        for name, reading in sorted(self._readings.items(), key=lambda one: one[1].tried_at)[:most]:
            if pose.time - reading.tried_at >= every:
                # The first waits differ, so that the models take turns and no frame pays for all.
                first = reading.tried_at == -math.inf
                reading.tried_at = pose.time - first * _ORDER.index(name) * every / 3
                if name == "face":
                    points = self._face(image, pose) if self._face else None
                else:
                    points = self._hand(image, pose, _SIDE[name]) if self._hand else None
                reading.failures += 1
                if points is not None:
                    points[:, :2] -= _joint(name, pose)
                    reading.points, reading.found_at, reading.failures = points, pose.time, 0

    def add_to(self, pose: Pose, late: bool = False) -> None:
        """Readings that come `late` are kept for longer."""
        for name, reading in self._readings.items() if pose.view == View.FOUND else ():
            keep = _KEEP_IF_LATE if late and reading.failures < 2 else _KEEP
            if reading.points is not None and pose.time - reading.found_at < keep - 1e-3:
                place = pose.face if name == "face" else pose.hands[SIDES.index(_SIDE[name])]
                place[:] = reading.points
                place[:, :2] += _joint(name, pose)


def _joint(name: CloseUp, pose: Pose) -> Array:
    return pose.points[JOINTS["nose" if name == "face" else f"{_SIDE[name]}-wrist"], :2]
