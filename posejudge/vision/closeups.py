"""Runs the face and hand models that the active cards need, on a fixed schedule."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass

from posejudge.pose import ALL_CLOSE_UPS, JOINTS, SIDES, Array, CloseUp, Pose, View
from posejudge.vision.models.face import FaceModel
from posejudge.vision.models.hand import HandModel

# Seconds between readings. The schedule runs on the frames' times, never on a clock, so the same
# frames give the same calls. Between readings, the last one moves with its joint.
_EVERY = 0.09
# One failed reading is bridged by the one before it.
_KEEP = 0.2
_ORDER = sorted(ALL_CLOSE_UPS)


@dataclass
class _Reading:
    tried_at: float = -math.inf
    found_at: float = -math.inf
    #: Relative to the joint that carries it.
    points: Array | None = None


class CloseUpSchedule:
    def __init__(self, wanted: Collection[CloseUp], cores: int) -> None:
        self._readings = {name: _Reading() for name in sorted(wanted)}
        self._face = FaceModel() if "face" in wanted else None
        self._hand = HandModel(cores) if set(wanted) - {"face"} else None

    def forget(self) -> None:
        self._readings = {name: _Reading() for name in self._readings}

    def add_to(self, pose: Pose, image: Array) -> None:
        for name, reading in self._readings.items():
            if pose.view != View.FOUND:
                self._readings[name] = _Reading()
                continue
            hand = SIDES.index("left" if name == "left-hand" else "right")
            joint = pose.points[JOINTS["nose" if name == "face" else f"{SIDES[hand]}-wrist"], :2]
            if pose.time - reading.tried_at >= _EVERY:
                # The first waits differ, so that the models take turns and no frame pays for all.
                first = reading.tried_at == -math.inf
                reading.tried_at = pose.time - first * _ORDER.index(name) * _EVERY / 3
                if name == "face":
                    points = self._face(image, pose) if self._face else None
                else:
                    points = self._hand(image, pose, SIDES[hand]) if self._hand else None
                if points is not None:
                    points[:, :2] -= joint
                    reading.points, reading.found_at = points, pose.time
            if reading.points is not None and pose.time - reading.found_at < _KEEP - 1e-3:
                place = pose.face if name == "face" else pose.hands[hand]
                place[:] = reading.points
                place[:, :2] += joint
