"""Ordinary colours from HDR video such as an iPhone's, which otherwise looks washed out.

The curves and levels are those of ITU-R BT.2100, BT.2087 and BT.2408.
"""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from posejudge.pose import Array

#: FFmpeg's numbers for the two kinds of transfer curve.
PQ, HLG = 16, 18
_WHITE_NITS, _HLG_PEAK_NITS, _HLG_GAMMA = 203, 1000, 1.2
# Light above this share of white is compressed, so that highlights keep some detail.
_KNEE = 0.6
_DISPLAY_GAMMA = 2.4
# From BT.2020's primaries to BT.709's, in the order blue, green, red.
_PRIMARIES = np.array(
    [[1.1187, -0.1006, -0.0182], [-0.0083, 1.1329, -0.1246], [-0.0728, -0.5876, 1.6605]], np.float32
)
_ROOT_TO_LEVEL = np.round(255 * np.linspace(0, 1, 256) ** (2 / _DISPLAY_GAMMA)).astype(np.uint8)


def tone_mapped(image: Array, transfer: int) -> Array:
    """`image` is 8-bit BGR, with the video's own curve and primaries."""
    light = cv2.transform(cv2.LUT(image, _light(transfer)), _PRIMARIES)
    # A square root is quick, and leaves the shadows enough levels for a table to do the rest.
    roots = cv2.convertScaleAbs(cv2.sqrt(np.maximum(light, 0, out=light)), alpha=255)
    return cv2.LUT(roots, _ROOT_TO_LEVEL)


@cache
def _light(transfer: int) -> Array:
    """For each level, from 0 for black to 1 for the brightest that a screen can show."""
    level = np.linspace(0, 1, 256)
    if transfer == HLG:
        upper = (np.exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = _HLG_PEAK_NITS * np.where(level <= 0.5, level**2 / 3, upper) ** _HLG_GAMMA
    else:
        root = level ** (1 / 78.84375)
        nits = 1e4 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (
            1 / 0.1593017578125
        )
    light, room = nits / _WHITE_NITS, 1 - _KNEE
    eased = _KNEE + room * np.tanh((light - _KNEE) / room)
    return np.where(light > _KNEE, eased, light).astype(np.float32)
