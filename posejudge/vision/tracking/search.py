"""Finds the people in a picture."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from posejudge.video.frame import Frame
from posejudge.vision.models.body import MARGIN, Body
from posejudge.vision.models.body_reader import BodyReader
from posejudge.vision.models.crop import Square
from posejudge.vision.models.detector import Detection, people_detector
from posejudge.vision.models.litert import Cores

#: Two readings this close, in torso lengths, are of one person.
SAME_PERSON = 0.25
_LEAST_SCORE = 0.35


def body_square(detection: Detection) -> Square:
    return Square.around(detection.keypoints[0], detection.keypoints[1], MARGIN)


def is_face_of(detection: Detection, body: Body) -> bool:
    distance = np.linalg.norm(detection.centre - body.points[0, :2])
    return bool(distance < max(0.6 * detection.width, 0.25 * body.torso))


class Search:
    def __init__(self, reader: BodyReader, cores: Cores) -> None:
        self._reader = reader
        self._detector = people_detector(cores)
        self._turn = 0

    def faces(self, frame: Frame, square: Square) -> list[Detection]:
        return self._detector(frame.image, square, _LEAST_SCORE)

    def everyone(self, frame: Frame, thorough: bool, known: Sequence[Body] = ()) -> list[Body]:
        """The detector sees 224 pixels, so distant people show only in a part of the picture.

        A thorough search looks at every part. A quick one takes the parts in turn.
        """
        whole, *parts = _views(*frame.size)
        self._turn += 1
        people = list(known)
        for view in [whole, *parts] if thorough else [whole, parts[self._turn % len(parts)]]:
            for face in self.faces(frame, view):
                if any(is_face_of(face, person) for person in people):
                    continue
                body = self._reader.settle(frame, body_square(face))
                if body.is_person and all(body.gap(other) > SAME_PERSON for other in people):
                    people.append(body)
        return people

    def at_angle(self, frame: Frame, angle: float) -> list[Body]:
        """The likeliest person whose head points this way, in radians clockwise from the top."""
        whole, middle, *_ = _views(*frame.size)
        for view in whole, middle:
            for face in self.faces(frame, replace(view, angle=angle)):
                square = body_square(face)
                if abs(math.remainder(square.angle - angle, math.tau)) < math.pi / 3:
                    body = self._reader.settle(frame, square)
                    return [body] if body.is_person else []
        return []


def _views(width: int, height: int) -> list[Square]:
    long, short = max(width, height), min(width, height)
    side = min(short, 0.7 * long)
    views = [Square(width / 2, height / 2, long)]
    for along in long / 2, side / 2, long - side / 2:
        views.append(
            Square(along, side / 2, side) if width > height else Square(width / 2, along, side)
        )
    # A face that fills the picture is larger than any that the detector was taught.
    return [*views, Square(width / 2, height * 0.8, 2 * long)]
