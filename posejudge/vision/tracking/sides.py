"""Notices left and right changing places faster than any body could move."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import OTHER_SIDE, Array, Pose, View

_ARMS, _LEGS = slice(13, 23), slice(25, 33)
# In torso lengths: a jump this long, which a swap would explain all but this share of.
_JUMP, _UNEXPLAINED = 0.2, 0.4
_FASTEST = 3.0  # Torso lengths a second.
_FASTEST_TURN = 600.0  # Degrees a second.
_FRONT, _BACK = 60, 110  # Degrees from facing the camera.
_PLAINLY_APART = 0.1
# A swap that lasts longer was the model correcting itself, or a camera cut. A Gorilla mostly
# faces the camera, so a sudden back view is disbelieved for longer.
_BRIEF, _BRIEF_BACK_VIEW = 1.0, 5.0


class _Suspicion:
    def __init__(self) -> None:
        self.until = -math.inf

    def swap(self, time: float) -> None:
        """A second swap puts the first one right."""
        self.until = -math.inf if time < self.until else time + _BRIEF

    def lift(self) -> None:
        self.until = -math.inf


class SideSwaps:
    def __init__(self) -> None:
        self._last: Array | None = None
        self._time, self._facing = -math.inf, 0.0
        self._back_view, self._mirror = _Suspicion(), _Suspicion()
        self._limbs = [(_ARMS, _Suspicion()), (_LEGS, _Suspicion())]

    def check(self, pose: Pose) -> None:
        """Mark swapped joints as not in view, until they swap back."""
        if pose.view != View.FOUND:
            return
        xy = pose.points[:, :2] - pose.points[23:25, :2].mean(axis=0)
        spine = xy[11:13].mean(axis=0)
        torso = max(math.hypot(*spine), 1.3 * math.dist(xy[11], xy[12]), 1)
        xy, leftwards = xy / torso, np.array([-spine[1], spine[0]]) / torso
        waited, self._time = pose.time - self._time, pose.time
        self._check_facing(pose, leftwards, waited)
        from_behind = pose.time < self._back_view.until and abs(self._facing) > _BACK
        self._check_limbs(pose, xy, leftwards, max(_JUMP, _FASTEST * waited))
        if from_behind or pose.time < self._mirror.until:
            pose.clear[:] = 0
        for joints, doubt in self._limbs:
            if pose.time < doubt.until:
                pose.clear[joints] = 0

    def _check_facing(self, pose: Pose, leftwards: Array, waited: float) -> None:
        across = pose.world[[11, 23]].sum(axis=0) - pose.world[[12, 24]].sum(axis=0)
        facing = math.degrees(math.atan2(across[2], across[:2] @ leftwards))
        turn, self._facing = abs(math.remainder(facing - self._facing, 360)), facing
        if abs(facing) < _FRONT:
            self._back_view.lift()
        elif abs(facing) > _BACK and turn > max(70, _FASTEST_TURN * waited):
            self._back_view.until = pose.time + _BRIEF_BACK_VIEW

    def _check_limbs(self, pose: Pose, xy: Array, leftwards: Array, reach: float) -> None:
        last, self._last = xy if self._last is None else self._last, xy
        # As read, with the names exchanged, and as in a mirror.
        readings = np.stack([xy, xy[OTHER_SIDE], xy[OTHER_SIDE] * (-1, 1)])
        moves = np.linalg.norm(readings - last, axis=2)
        mirrored = False
        for joints, doubt in self._limbs:
            first = joints.start
            plain, exchanged, in_mirror = moves[:, first : first + 4].mean(axis=1)
            if plain > reach and pose.heat[first : first + 4].mean() > 0.3:
                whole, _, whole_in_mirror = moves.mean(axis=1)
                if in_mirror < min(exchanged, _UNEXPLAINED * plain) and whole_in_mirror < whole:
                    mirrored = True
                elif exchanged < _UNEXPLAINED * plain:
                    doubt.swap(pose.time)
            # Uncrossed elbows or knees are the right way round, whatever came before.
            if (xy[first] - xy[first + 1]) @ leftwards > _PLAINLY_APART:
                doubt.lift()
        if mirrored:
            self._mirror.swap(pose.time)
