"""A small grey copy of the part of the picture that a body is in."""

from __future__ import annotations

import cv2
import numpy as np

from posejudge.pose import Array
from posejudge.vision.models.body import Body
from posejudge.vision.models.crop import Square

_TRUNK = [11, 12, 24, 23]
_LIMBS = [(11, 13), (13, 15), (12, 14), (14, 16), (23, 25), (24, 26), (25, 27), (26, 28)]


def square_about(body: Body, torsos: float) -> Square:
    return Square.at(0.65 * body.shoulders + 0.35 * body.hips, torsos * body.torso, 0.0)


def grey_patch(image: Array, square: Square, pixels: int) -> Array:
    grey = cv2.cvtColor(square.cut(image, pixels), cv2.COLOR_BGR2GRAY)
    return cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 0.8)


def body_mask(body: Body, square: Square, pixels: int, margin: float) -> Array:
    """Where the head, the trunk and the limbs in view are, to within `margin` torso lengths."""
    scale = pixels / square.side
    xy = ((body.points[:, :2] - (square.x, square.y)) * scale + pixels / 2).astype(np.int32)
    mask, reach = np.zeros((pixels, pixels), np.uint8), margin * body.torso * scale
    cv2.fillConvexPoly(mask, cv2.convexHull(xy[_TRUNK]), (1,))
    cv2.circle(mask, xy[7:9].mean(axis=0).astype(int).tolist(), round(1.5 * reach), (1,), -1)
    sticks = [(11, 12), (11, 23), (12, 24), *(ends for ends in _LIMBS if body.heat[ends[1]] > 0.5)]
    cv2.polylines(mask, [xy[list(ends)] for ends in sticks], False, (1,), max(round(2 * reach), 1))
    return mask
