"""Knows a body by its lines, which a coloured light leaves as they were and a guest covers."""

from __future__ import annotations

import cv2
import numpy as np

from posejudge.pose import Array
from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.models.crop import Square
from posejudge.vision.tracking.patch import body_mask, grey_patch, square_about

_PIXELS, _TORSOS = 64, 3.0
_JOINTS = [0, 11, 12, 23, 24]
_IN_PLACE = 0.4  # Torso lengths.
_SWAY = 2  # Pixels of the patch.
#: Likenesses. Somebody else in just the same place has about 0.25.
SAME, SIMILAR = 0.65, 0.4


class Outline:
    def __init__(self, frame: Frame, body: Body) -> None:
        self._body, self._square = body, square_about(body, _TORSOS)
        self._grey = grey_patch(frame.image, self._square, _PIXELS)

    def likeness(self, frame: Frame, body: Body) -> float:
        """From 0 for a body elsewhere or with other lines, to 1 for this one unmoved."""
        moves = (body.points - self._body.points)[_JOINTS, :2]
        if np.linalg.norm(moves, axis=1).mean() > _IN_PLACE * body.torso:
            return 0.0
        # The joints may have moved with the body, or only because the model reads it differently.
        old, (dx, dy) = self._square, moves.mean(axis=0).tolist()
        squares = old, Square(old.x + dx, old.y + dy, old.side)
        return max(self._agreement(frame, square) for square in squares)

    def _agreement(self, frame: Frame, square: Square) -> float:
        before, strength = _directions(self._grey)
        now, _ = _directions(grey_patch(frame.image, square, _PIXELS))
        inner = slice(_SWAY, -_SWAY), slice(_SWAY, -_SWAY)
        mask = body_mask(self._body, self._square, _PIXELS, 0.17)
        # Capped, so that a few strong lines cannot speak for the whole body.
        weights = (np.minimum(strength, np.quantile(strength, 0.85)) * mask)[inner]
        lines = (before[inner] * weights[..., None]).astype(np.float32)
        return float(cv2.matchTemplate(now, lines, cv2.TM_CCORR).max() / (weights.sum() + 1e-6))


def _directions(grey: Array) -> tuple[Array, Array]:
    """Each pixel's line and its strength. Angles are doubled: light may swap bright and dark."""
    dy, dx = np.gradient(grey)
    power = dx * dx + dy * dy
    doubled = np.dstack([dx * dx - dy * dy, 2 * dx * dy]) / (power[..., None] + 1e-3)
    return doubled.astype(np.float32), np.sqrt(power)
