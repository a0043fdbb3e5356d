"""Notices a picture that has stopped: an unplugged camera repeats its last frame for ever."""

from __future__ import annotations

from collections import deque

import cv2
import numpy as np

from posejudge.pose import Array, Pose, View
from posejudge.video.frame import Frame

_LONG_SIDE = 320
# In good light, a person holding still changes dozens of pixels by more than the first level within
# _SETTLED seconds. Compression makes a frozen picture shimmer too, so it takes the second to thaw.
_LEVEL, _THAW_LEVEL = 4, 16
_FEW_PIXELS = 5
_SETTLED = 0.2
# In dim light or far away, a person changes by less than that shimmer. But they change on most
# frames, and the shimmer comes only after a key frame, and soon goes round the same pictures.
_FLICKER = 0.0025  # A share of the pixels about the body.
_RECENT, _MOSTLY = 12, 6
_REMEMBERED = 32


class RepeatDetector:
    def __init__(self) -> None:
        self._picture: Array | None = None
        self._earlier: deque[Array] = deque(maxlen=_REMEMBERED)
        self._flickers: deque[bool] = deque(maxlen=_RECENT)
        self._since = 0.0
        self._frozen = False

    def repeats(self, frame: Frame, pose: Pose) -> bool:
        """Whether the frame shows nothing that the last new one did not."""
        scale = _LONG_SIDE / max(frame.size)
        size = max(1, round(frame.size[0] * scale)), max(1, round(frame.size[1] * scale))
        picture = cv2.extractChannel(cv2.resize(frame.image, size), 1)
        if self._picture is None or self._picture.shape != picture.shape:
            self._earlier.clear()
            new = True
        else:
            level = _THAW_LEVEL if self._frozen else _LEVEL
            new = np.count_nonzero(cv2.absdiff(picture, self._picture) > level) > _FEW_PIXELS
            self._flickers.append(new or self._is_unlike_earlier(picture, _about(pose, scale)))
            new = new or (self._flickers[-1] and sum(self._flickers) >= _MOSTLY)
        self._earlier.appendleft(picture)
        if new:
            self._picture, self._since = picture, frame.time
        self._frozen = frame.time - self._since > _SETTLED
        return not new

    def _is_unlike_earlier(self, picture: Array, part: tuple[slice, slice]) -> bool:
        now = picture[part]
        return all(
            np.count_nonzero(now != old[part]) > _FLICKER * now.size for old in self._earlier
        )


def _about(pose: Pose, scale: float) -> tuple[slice, slice]:
    """The rows and columns that the body is in, or all of them."""
    if pose.view != View.FOUND:
        return slice(None), slice(None)
    points = pose.points[:, :2] * scale
    left, top = np.maximum(points.min(axis=0) - 3, 0).astype(int)
    right, bottom = np.maximum(points.max(axis=0) + 4, 0).astype(int)
    return slice(top, bottom), slice(left, right)
