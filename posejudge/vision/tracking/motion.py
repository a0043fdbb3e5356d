"""Tells a person from a picture of one. Nobody keeps still to within a fraction of a pixel."""

from __future__ import annotations

import math

import cv2
import numpy as np

from posejudge.pose import Array
from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.tracking.patch import body_mask, grey_patch, square_about

_PIXELS = 128
_MOST_CORNERS = 40
# So many corners must agree that something moved. One or two may be chance.
_WITNESSES = 4
# In pixels of the patch. Heavy noise moves a picture by 0.1, and coarse compression by more.
_UNMOVED, _PLAINLY = 0.06, 0.5
# A whole body is seldom a picture, and so has the benefit of the doubt.
_STIRRED, _STIRRED_IF_WHOLE = 0.3, 0.15
_FAR_MORE = 3
# What moved may have been somebody passing before a picture, which is then just as it was.
_CHECK_EVERY, _ALIVE_AFTER = 0.25, 3.0


class Motion:
    """Compares a body's place in the picture with how it looked at first. No model runs."""

    def __init__(self, frame: Frame, body: Body) -> None:
        self._square = square_about(body, 2.2)
        self._pixels = int(np.clip(self._square.side, 32, _PIXELS))
        self._first = self._patch(frame)
        mask = body_mask(body, self._square, self._pixels, 0.12)
        self._corners = cv2.goodFeaturesToTrack(self._first, _MOST_CORNERS, 0.03, 4, mask=mask)
        self._checked_at = self._still_at = frame.time
        self._furthest = 0.0
        self._least_stir = _STIRRED_IF_WHOLE if body.is_whole else _STIRRED

    @property
    def perfectly_still(self) -> bool:
        return self._furthest < _UNMOVED

    @property
    def stirred(self) -> bool:
        return self._furthest > self._least_stir

    @property
    def moved_plainly(self) -> bool:
        return self._furthest > _PLAINLY

    def outdoes(self, other: Motion) -> bool:
        """Whether this body, however quiet, has moved far more than the other."""
        return not self.perfectly_still and self._furthest > _FAR_MORE * other._furthest

    def watch(self, frame: Frame) -> None:
        if frame.time == self._checked_at:
            return
        if self.moved_plainly:
            alive = self._checked_at - self._still_at > _ALIVE_AFTER
            if alive or frame.time - self._checked_at < _CHECK_EVERY:
                return
        shift, self._checked_at = self._shift(frame), frame.time
        if shift < _UNMOVED and self.moved_plainly:
            self._furthest, self._still_at = 0.0, frame.time
        self._furthest = max(self._furthest, shift)

    def _shift(self, frame: Frame) -> float:
        """How far the most restless part has gone."""
        if self._corners is None or len(self._corners) < _WITNESSES:
            return math.inf  # Too faint to tell, and so taken for a person.
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            self._first, self._patch(frame), self._corners, self._corners.copy(),
            winSize=(13, 13), maxLevel=1,
        )  # fmt: skip
        shifts = np.linalg.norm(moved - self._corners, axis=2) * found
        return float(np.sort(shifts.ravel())[-_WITNESSES])

    def _patch(self, frame: Frame) -> Array:
        """Brightness and contrast are evened out nearby, so that light does not pass for motion."""
        grey = grey_patch(frame.image, self._square, self._pixels)
        detail = grey - cv2.blur(grey, (11, 11))
        contrast = np.sqrt(np.abs(cv2.blur(detail * detail, (15, 15)))) + 0.05 * grey.mean() + 1
        return np.asarray((128 + 50 * detail / contrast).clip(0, 255).round().astype(np.uint8))
