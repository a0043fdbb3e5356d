"""Turns frames by quarters, and turns what was found in them back."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from posejudge.pose import Array, Pose
from posejudge.video.frame import Frame

_CODES = {1: cv2.ROTATE_90_CLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_COUNTERCLOCKWISE}


class Turning:
    """A number of quarter turns clockwise."""

    def __init__(self, quarters: int = 0) -> None:
        self.quarters = quarters % 4
        # Multiplies rows of (x, y) in the turned picture into the original's.
        self._back = np.linalg.matrix_power(np.array([[0, -1], [1, 0]], np.float32), self.quarters)
        self._last: tuple[Frame, Frame] | None = None

    def frame(self, frame: Frame) -> Frame:
        """The upcoming frame is turned once, since reading ahead knows a frame by its identity."""
        if not self.quarters:
            return frame
        if self._last is None or self._last[0] is not frame:
            self._last = frame, Frame(frame.time, cv2.rotate(frame.image, _CODES[self.quarters]))
        return self._last[1]

    def point(self, point: tuple[float, float] | None) -> tuple[float, float] | None:
        """A place in the original, as shares of its sides, in the turned picture."""
        if point is None or not self.quarters:
            return point
        x, y = (np.subtract(point, 0.5) @ self._back.T + 0.5).tolist()
        return x, y

    def back(self, pose: Pose) -> Pose:
        """A pose of the turned picture, in the original's pixels and axes."""
        if not self.quarters:
            return pose
        size = pose.size[::-1] if self.quarters % 2 else pose.size
        origin = np.divide(size, 2) - np.divide(pose.size, 2) @ self._back
        down = np.array([0, 1, 0], np.float32) if np.isnan(pose.down).any() else pose.down
        return replace(
            pose,
            size=size,
            points=self._placed(pose.points, origin),
            face=self._placed(pose.face, origin),
            hands=self._placed(pose.hands, origin),
            world=self._placed(pose.world),
            down=self._placed(down),
        )

    def _placed(self, points: Array, origin: Array | float = 0.0) -> Array:
        placed = points.copy()
        placed[..., :2] = points[..., :2] @ self._back + origin
        return placed
