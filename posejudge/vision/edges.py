"""Doubts the joints of a limb that the picture's edge cuts: the model draws them too far inside."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import JOINTS, SIDES, Pose, View

# In torso lengths. A foot in full view has its ankle further inside than the first, and one that
# has lost only its toes is still read well.
_AT_THE_EDGE = 0.1
_TOES_CUT, _FOOT_CUT = 0.05, 0.15
# The most heat that the rules take for a faint joint.
_FAINT = 0.5
_FEET = [[JOINTS[f"{side}-{name}"] for name in ("ankle", "heel", "toe")] for side in SIDES]
# A joint, and the next one along the limb.
_LINKS = [
    (JOINTS[f"{side}-{joint}"], JOINTS[f"{side}-{beyond}"])
    for side in SIDES
    for joint, beyond in (("knee", "ankle"), ("wrist", "index"))
]


def doubt_cut_limbs(pose: Pose) -> None:
    if pose.view != View.FOUND:
        return
    xy = pose.points[:, :2]
    spine = math.dist(xy[11] + xy[12], xy[23] + xy[24]) / 2
    torso = max(spine, 1.3 * math.dist(xy[11], xy[12]), 1.0)
    inside = np.minimum(xy, pose.size - xy).min(axis=1) / torso
    faint = [joint for joint, next_ in _LINKS if inside[joint] < _AT_THE_EDGE and inside[next_] < 0]
    for foot in _FEET:
        beyond = -inside[foot].min()
        if beyond > _FOOT_CUT or (beyond > _TOES_CUT and inside[foot[0]] < _AT_THE_EDGE):
            pose.clear[foot] = 0
        elif beyond > _TOES_CUT:
            faint += foot
    # The tracker keeps the array that it gave.
    pose.heat = pose.heat.copy()
    pose.heat[faint] = np.minimum(pose.heat[faint], _FAINT)
