"""Notices left and right changing places faster than any body could move."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import JOINT_COUNT, OTHER_SIDE, Array, Pose, View

# The joints that show a swap, and those that it spoils: the arms, the legs and everything.
_GROUPS = [
    ([13, 14, 15, 16], slice(13, 23)),
    ([25, 26, 27, 28], slice(25, JOINT_COUNT)),
    ([0, 7, 8, 11, 12, 23, 24], slice(0, JOINT_COUNT)),
]
# In torso lengths: a jump this long, which a swap would explain all but this share of.
_JUMP, _UNEXPLAINED = 0.2, 0.4
_FASTEST = 3.0  # Torso lengths a second.
# A swap that lasts longer than this was the model correcting itself, or a camera cut.
_BRIEF = 1.2


class Sides:
    def __init__(self) -> None:
        self._last: Array | None = None
        self._time = -math.inf
        self._doubted_until = [-math.inf] * len(_GROUPS)

    def check(self, pose: Pose) -> None:
        """Mark swapped joints as not in view, until they swap back."""
        if pose.view != View.FOUND:
            return
        xy = pose.points[:, :2] - pose.points[23:25, :2].mean(axis=0)
        torso = max(math.hypot(*xy[11:13].mean(axis=0)), 1.3 * math.dist(xy[11], xy[12]), 1)
        xy = xy / torso
        if self._last is not None:
            # As read, with the names exchanged, and as in a mirror.
            readings = np.stack([xy, xy[OTHER_SIDE], xy[OTHER_SIDE] * (-1, 1)])
            moves = np.linalg.norm(readings - self._last, axis=2)
            reach = max(_JUMP, _FASTEST * (pose.time - self._time))
            for group, (joints, _) in enumerate(_GROUPS):
                plain, *swapped = moves[:, joints].mean(axis=1)
                in_sight = pose.heat[joints].mean() > 0.3
                if in_sight and plain > reach and min(swapped) < _UNEXPLAINED * plain:
                    swapped_back = pose.time < self._doubted_until[group]
                    self._doubted_until[group] = -math.inf if swapped_back else pose.time + _BRIEF
        self._last, self._time = xy, pose.time
        for (_, spoilt), until in zip(_GROUPS, self._doubted_until, strict=True):
            if pose.time < until:
                pose.clear[spoilt] = 0
