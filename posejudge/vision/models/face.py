"""A close-up of the face. The pose model under-reads the head's angles by a third or more."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import FACE_POINTS, Array, Pose
from posejudge.vision.models.crop import Square
from posejudge.vision.models.detector import face_detector
from posejudge.vision.models.litert import Model, sigmoid

_KEPT = list(FACE_POINTS.values())
_RIGHT_EYE, _LEFT_EYE = FACE_POINTS["right-eye"], FACE_POINTS["left-eye"]


def head_width(pose: Pose) -> float:
    """From ear to ear, in pixels, whichever way the head faces."""
    ears = pose.points[7:9, :2]
    depth = math.dist(pose.points[0, :2], ears.mean(axis=0))
    shoulders = math.dist(pose.points[11, :2], pose.points[12, :2])
    return max(math.hypot(math.dist(*ears), 1.3 * depth), 0.35 * shoulders, 2.0)


class FaceModel:
    def __init__(self) -> None:
        self._detector = face_detector()
        self._mesh = Model("face_landmark/face_landmark.tflite", (0, 1))

    def __call__(self, image: Array, pose: Pose) -> Array | None:
        width = head_width(pose)
        centre = pose.points[[0, 2, 5, 7, 8, 9, 10], :2].mean(axis=0)
        eyes, mouth = pose.points[[2, 5], :2].mean(axis=0), pose.points[9:11, :2].mean(axis=0)
        upright = Square.around(mouth, eyes, 1).angle
        rough = Square.at(centre, 1.9 * width, upright)
        for face in self._detector(image, Square(rough.x, rough.y, 3 * width, upright), 0.4):
            if np.linalg.norm(face.centre - centre) < 0.6 * width:
                rough = Square.at(face.centre, 1.5 * face.width, upright)
                break
        # The mesh leans towards its square's angle, so it is read again from its own first answer.
        mesh = self._read(image, rough, 0.1)
        mesh = None if mesh is None else self._read(image, _square_of(mesh), 0.5)
        if mesh is None or np.linalg.norm(mesh[_KEPT[0], :2] - pose.points[0, :2]) > 0.6 * width:
            return None
        return mesh[_KEPT]

    def _read(self, image: Array, square: Square, least: float) -> Array | None:
        mesh, presence = self._mesh(square.cut(image, self._mesh.pixels))
        if sigmoid(presence).item() < least:
            return None
        return square.to_picture(mesh.reshape(-1, 3), self._mesh.pixels)


def _square_of(mesh: Array) -> Square:
    dx, dy = (mesh[_LEFT_EYE, :2] - mesh[_RIGHT_EYE, :2]).tolist()
    return Square.enclosing(mesh[:, :2], math.atan2(dy, dx), 1.5)
