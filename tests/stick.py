"""A stick figure, for tracks whose right answers are known by construction."""

import numpy as np

from posejudge.pose import FACE_POINTS, JOINT_COUNT, JOINTS, Pose, Track, View
from posejudge.referee.turn import Turn
from posejudge.rules.format.files import rules_over_built_in

# In torso lengths from the hips: to the figure's own side, up, and forwards.
_STANDING = {
    "eye": (0.06, 1.45, 0.16), "ear": (0.15, 1.4, 0), "mouth": (0.04, 1.28, 0.17),
    "shoulder": (0.35, 1, 0), "elbow": (0.42, 0.45, 0), "wrist": (0.45, -0.05, 0),
    "pinky": (0.46, -0.2, 0), "index": (0.45, -0.22, 0), "thumb": (0.42, -0.15, 0),
    "hip": (0.2, 0, 0), "knee": (0.2, -0.85, 0), "ankle": (0.2, -1.7, 0),
    "heel": (0.2, -1.78, -0.05), "toe": (0.22, -1.8, 0.2),
}  # fmt: skip
_FACE = {
    "nose": (0, 1.385, 0.22), "bridge": (0, 1.45, 0.18), "forehead": (0, 1.55, 0.16),
    "chin": (0, 1.2, 0.16), "lip": (0, 1.3, 0.18), "eye": (0.09, 1.45, 0.15),
    "cheek": (0.14, 1.38, 0.05), "brow": (0.1, 1.53, 0.13), "jaw": (0.11, 1.26, 0.08),
}  # fmt: skip
_HAND, _FOOT = ("wrist", "pinky", "index", "thumb"), ("ankle", "heel", "toe")
FEET = [JOINTS[f"{side}-{name}"] for side in ("left", "right") for name in _FOOT]
#: A foot's height is read by geometry alone, so that it is exactly the one that a test gives.
BOOK = rules_over_built_in(
    "stick", '[cards."stand-on-{side}-leg".conditions.lifted]\nmeasure = "clearance"'
)


def stick(time, left_foot=0.0, right_hand=0.0, scale=120.0, at=(640, 380), size=(1280, 720)):
    """The figure faces the camera, with its left foot and right hand raised by these heights."""
    joints = np.zeros((JOINT_COUNT, 3))
    joints[:7] = 0, 1.385, 0.22
    for side, way in ("left", 1), ("right", -1):
        for name, (out, up, forward) in _STANDING.items():
            if side == "left":
                up += left_foot * (1 if name in _FOOT else 0.5 if name == "knee" else 0)
            else:
                up += right_hand * (1 if name in _HAND else 0.5 if name == "elbow" else 0)
            joints[JOINTS[f"{side}-{name}"]] = way * out, up, forward
    joints *= (1, -1, -1)
    sure = [np.full(JOINT_COUNT, level, np.float32) for level in (1, 0.9, 1, 1)]
    points, world = joints * scale + (*at, 0), joints * 0.48
    face = [_FACE[name.split("-")[-1]] for name in FACE_POINTS] * np.array(
        [(-1 if "right" in name else 1, -1, -1) for name in FACE_POINTS]
    )
    arrays = [points, world, *sure, face * scale + (*at, 0)]
    return Pose(time, size, View.FOUND, *(array.astype("f4") for array in arrays))


def play(stretches, fps=30, **placing):
    """Poses for a list of (seconds, what the figure does), and when they end."""
    ends = np.cumsum([seconds for seconds, _ in stretches])
    poses = []
    for time in np.arange(0, ends[-1] - 1e-6, 1 / fps):
        doing = stretches[np.searchsorted(ends, time + 1e-6)][1]
        pose = stick(float(time), left_foot=0.6 if doing == "held" else 0, **placing)
        if doing == "unseen":
            pose.heat[FEET] = pose.visibility[FEET] = 0.05
        elif doing == "covered":
            pose.clear[:] = 0
        elif doing in ("lost", "frozen"):
            pose.view = View.LOST if doing == "lost" else View.REPEAT
        poses.append(pose)
    return poses, float(ends[-1])


def on_one_leg(stretches, preset="normal", **settings):
    """The verdict on stand-on-right-leg."""
    poses, end = play(stretches, **settings)
    strictness = BOOK.preset(preset)
    turn = Turn([strictness.apply(BOOK.card("stand-on-right-leg"))], strictness.grace)
    turn.judge(Track.of(poses))
    return turn.finish(end).cards["stand-on-right-leg"]
