"""Tells a change of light, which alters the Gorilla's colours, from a change of person."""

from __future__ import annotations

import cv2
import numpy as np

from posejudge.pose import Array

_SIZE = (32, 18)
_CHANGED = 0.1  # A tenth brighter or darker, in any colour, over most of the picture.
_SAME_ROOM = 0.6  # Correlation.


def backdrop(image: Array) -> Array:
    """The picture in a few hundred cells, as logarithms."""
    sparse = cv2.resize(image, (_SIZE[0] * 4, _SIZE[1] * 4), interpolation=cv2.INTER_NEAREST)
    cells = cv2.resize(sparse, _SIZE, interpolation=cv2.INTER_AREA)
    return np.asarray(np.log(cells.reshape(-1, 3).astype(np.float32) + 16))


def is_relit(before: Array, now: Array) -> bool:
    if np.abs(np.median(now - before, axis=0)).max() < _CHANGED:
        return False
    old, new = (cells.mean(axis=1) - cells.mean() for cells in (before, now))
    return bool(old @ new > _SAME_ROOM * np.linalg.norm(old) * np.linalg.norm(new))
