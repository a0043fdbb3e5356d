"""Wrong positions that a teacher may never have shown: a limb, posed every way that it goes."""

from __future__ import annotations

from functools import cache
from itertools import product

import numpy as np

from posejudge.pose import JOINT_COUNT, JOINTS, Array, Pose, Track, View
from posejudge.rules.figure import Figure
from posejudge.rules.vectors import unit

# In torso lengths from the hips: outwards, up and forwards.
_AT_EASE = {
    "eye": (0.06, 1.42, 0.16), "ear": (0.15, 1.38, 0), "mouth": (0.04, 1.27, 0.17),
    "shoulder": (0.33, 1, 0), "elbow": (0.41, 0.46, 0), "wrist": (0.45, -0.02, 0),
    "pinky": (0.46, -0.16, 0), "index": (0.45, -0.17, 0), "thumb": (0.42, -0.12, 0),
    "hip": (0.2, 0, 0), "knee": (0.2, -0.82, 0), "ankle": (0.2, -1.6, 0),
    "heel": (0.2, -1.67, -0.05), "toe": (0.22, -1.72, 0.2),
}  # fmt: skip
_NOSE = 0, 1.35, 0.22
_UPPER_ARM, _FOREARM, _HAND, _THIGH, _SHIN = 0.54, 0.48, 0.15, 0.82, 0.78
_PIXELS, _METRES = 150.0, 0.48
# Most drops end with the limb hanging, so that pose is this share of them all.
_AT_EASE_SHARE = 0.25


@cache
def wrong_positions(limb: str) -> Figure:
    """A figure whose left "hand" or "leg" is somewhere else on each frame."""
    standing = np.tile(np.array(_NOSE, float), (JOINT_COUNT, 1))
    for name, (out, up, forward) in _AT_EASE.items():
        standing[JOINTS[f"left-{name}"]] = out, up, forward
        standing[JOINTS[f"right-{name}"]] = -out, up, forward
    posed = _arms(standing) if limb == "hand" else _legs(standing)
    posed += [standing] * round(len(posed) * _AT_EASE_SHARE / (1 - _AT_EASE_SHARE))
    return Figure(Track.of([_pose(joints * (1, -1, -1)) for joints in posed]))


def _arms(standing: Array) -> list[Array]:
    ways = [unit(np.array(way, float)) for way in product((-1, 0, 1), repeat=3) if any(way)]
    uppers = [way for way in ways if way[2] >= 0 and (way[0] >= 0 or way[2] > 0)]
    poses = []
    for upper, fore in product(uppers, ways):
        if upper @ fore > -0.9 and fore[2] >= 0:
            joints = standing.copy()
            elbow = joints[JOINTS["left-elbow"]] = (
                joints[JOINTS["left-shoulder"]] + _UPPER_ARM * upper
            )
            joints[JOINTS["left-wrist"]] = elbow + _FOREARM * fore
            for name in "pinky", "index", "thumb":
                joints[JOINTS[f"left-{name}"]] = elbow + (_FOREARM + _HAND) * fore
            poses.append(joints)
    return poses


def _legs(standing: Array) -> list[Array]:
    foot = [JOINTS[f"left-{name}"] for name in ("ankle", "heel", "toe")]
    poses = []
    for angles in product((-25, 0, 30, 60, 90), (-15, 0, 20, 45), (0, 45, 90, 120)):
        forwards, outwards, bend = np.radians(angles)
        thigh, shin = (
            np.array([np.sin(outwards) * np.cos(a), -np.cos(outwards) * np.cos(a), np.sin(a)])
            for a in (forwards, forwards - bend)
        )
        joints = standing.copy()
        knee = joints[JOINTS["left-knee"]] = joints[JOINTS["left-hip"]] + _THIGH * thigh
        joints[foot] += knee + _SHIN * shin - joints[foot[0]]
        poses.append(joints)
    return poses


def _pose(joints: Array) -> Pose:
    sure = np.ones(JOINT_COUNT, np.float32)
    points, world = joints * _PIXELS + (500, 500, 0), joints * _METRES
    return Pose(0, (1000, 1000), View.FOUND, points, world, sure, sure, sure, sure)
