"""Notices a picture that has stopped: an unplugged camera repeats its last frame for ever."""

import cv2
import numpy as np

from posejudge.pose import Array
from posejudge.video.frame import Frame

_LONG_SIDE = 320
# A person holding still changes dozens of pixels by more than the first level within _SETTLED
# seconds. Compression makes a frozen picture shimmer too, so it takes the second level to thaw.
_LEVEL, _THAW_LEVEL = 4, 16
_FEW_PIXELS = 5
_SETTLED = 0.2


class RepeatDetector:
    def __init__(self) -> None:
        self._picture: Array | None = None
        self._since = 0.0
        self._frozen = False

    def repeats(self, frame: Frame) -> bool:
        """Whether the frame shows nothing that the last new one did not."""
        scale = _LONG_SIDE / max(frame.size)
        size = max(1, round(frame.size[0] * scale)), max(1, round(frame.size[1] * scale))
        picture = cv2.extractChannel(cv2.resize(frame.image, size), 1)
        if self._picture is not None and self._picture.shape == picture.shape:
            level = _THAW_LEVEL if self._frozen else _LEVEL
            if np.count_nonzero(cv2.absdiff(picture, self._picture) > level) <= _FEW_PIXELS:
                self._frozen = frame.time - self._since > _SETTLED
                return True
        self._picture, self._since, self._frozen = picture, frame.time, False
        return False
