"""A second opinion. The model clings to a poor fit for as long as its square follows that fit."""

from __future__ import annotations

from dataclasses import replace

from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.models.body_reader import BodyReader

_LIMBS = [13, 14, 15, 16, 25, 26, 27, 28]
_POOR, _BETTER = 0.55, 0.1
# Other squares to try: a share of the present angle, radians to add, and a scale.
_TRIES = [(0.0, 0.0, 1.0), (1.0, 0.25, 1.0), (1.0, 0.0, 1.25), (1.0, -0.25, 1.0)]


def has_faint_limbs(body: Body, frame: Frame) -> bool:
    points = body.points[_LIMBS, :2]
    inside = ((points >= 0) & (points < frame.size)).all(axis=1)
    return bool(inside.sum() >= 4 and body.heat[_LIMBS][inside].mean() < _POOR)


class Refit:
    def __init__(self, reader: BodyReader) -> None:
        self._reader = reader
        self._turn = 0

    def once(self, frame: Frame, poor: Body) -> Body:
        """Try the next square in turn, and return the better of the two readings."""
        share, turn, scale = _TRIES[self._turn % len(_TRIES)]
        self._turn += 1
        old = poor.square
        body = self._reader.read(
            frame, replace(old, angle=old.angle * share + turn, side=old.side * scale)
        )
        clearer = body.heat[_LIMBS].mean() > poor.heat[_LIMBS].mean() + _BETTER
        same_person = body.gap(poor) < 0.4 and body.sureness > poor.sureness - _BETTER
        return body if clearer and same_person and body.is_person else poor

    def fully(self, frame: Frame, body: Body) -> Body:
        for _ in _TRIES:
            if has_faint_limbs(body, frame):
                body = self.once(frame, body)
        return body
