"""A close-up of a hand. The pose model stops at the knuckles, and cards are about fingertips."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import JOINTS, Array, Pose, Side
from posejudge.vision.models.crop import Square
from posejudge.vision.models.face import head_width
from posejudge.vision.models.litert import Cores, Model

# Fingertips matter within this many head widths of the head or the far shoulder.
_REACH = 2.0
_SIDE = 1.9
_BELOW_THE_TIPS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]


class HandModel:
    def __init__(self, cores: Cores) -> None:
        self._model = Model("hand_landmark/hand_landmark_full.tflite", (0, 1), cores=cores)

    def __call__(self, image: Array, pose: Pose, side: Side) -> Array | None:
        other = "right" if side == "left" else "left"
        wrist, index, pinky, far_wrist, far_shoulder = (
            pose.points[JOINTS[name], :2]
            for name in (
                f"{side}-wrist", f"{side}-index", f"{side}-pinky",
                f"{other}-wrist", f"{other}-shoulder",
            )
        )  # fmt: skip
        knuckles, width = (2 * index + pinky) / 3, head_width(pose)
        targets = np.array([pose.points[7:9, :2].mean(axis=0), far_shoulder])
        if np.linalg.norm(targets - knuckles, axis=1).min() > _REACH * width:
            return None
        angle = Square.around(wrist, knuckles, 1).angle
        # Sized by the head: a hand that points at the camera is no smaller for it.
        hand, presence = self._read(image, Square.at(knuckles, _SIDE * width, angle))
        if 0.02 < presence < 0.5:
            hand, presence = self._read(image, _square_of(hand))
        # The square may hold the other hand, or somebody else's.
        stray = math.dist(hand[0], wrist)
        if presence < 0.5 or stray > min(width, math.dist(hand[0], far_wrist) + width / 4):
            return None
        return hand

    def _read(self, image: Array, square: Square) -> tuple[Array, float]:
        points, presence = self._model(square.cut(image, self._model.pixels))
        return square.to_picture(points.reshape(-1, 3)[:, :2], self._model.pixels), presence.item()


def _square_of(hand: Array) -> Square:
    angle = Square.around(hand[0], hand[[5, 9, 9, 13]].mean(axis=0), 1).angle
    return Square.enclosing(hand[_BELOW_THE_TIPS], angle, 2.0).raised(0.1)
