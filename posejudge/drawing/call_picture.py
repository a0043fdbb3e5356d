"""The picture that goes with a call: the Gorilla, close up and mirrored, with the limb ringed."""

from __future__ import annotations

import cv2
import numpy as np

from posejudge.drawing.skeleton import draw_skeleton
from posejudge.pose import Array, Part, Track

_SIDE = 640


def call_picture(image: Array, pose: Track, limb: Part) -> Array:
    picture = image.copy()
    draw_skeleton(picture, pose, {limb: "dropped"}, [limb])
    size, points = pose.size[0], pose.points[0, :, :2]
    if np.isfinite(points).all():
        low, high = np.clip([points.min(axis=0), points.max(axis=0)], 0, size)
        side = np.minimum(max(1.35 * (high - low).max(), 16), size).astype(int)
        left, top = np.clip((low + high - side) / 2, 0, size - side).astype(int)
        picture = picture[top : top + side[1], left : left + side[0]]
    scale = min(_SIDE / max(picture.shape[:2]), 1)
    return cv2.flip(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), 1)
