"""A turned square of the picture, cut out at a model's size."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from posejudge.pose import Array


@dataclass(frozen=True)
class Square:
    x: float
    y: float
    side: float
    #: Radians clockwise from upright.
    angle: float = 0.0

    @classmethod
    def at(cls, centre: Array, side: float, angle: float) -> Square:
        return cls(float(centre[0]), float(centre[1]), side, angle)

    @classmethod
    def around(cls, centre: Array, top: Array, scale: float) -> Square:
        """The square about a circle through `top`, turned so that `top` is up."""
        dx, dy = float(top[0] - centre[0]), float(top[1] - centre[1])
        side = max(2 * math.hypot(dx, dy) * scale, 4.0)
        return cls(float(centre[0]), float(centre[1]), side, math.atan2(dx, -dy))

    @classmethod
    def enclosing(cls, points: Array, angle: float, scale: float) -> Square:
        rotation = cls(0, 0, 1, angle).rotation
        level = points @ rotation.T
        low, high = level.min(axis=0), level.max(axis=0)
        x, y = ((low + high) / 2 @ rotation).tolist()
        return cls(x, y, max(scale * float((high - low).max()), 4.0), angle)

    def raised(self, share: float) -> Square:
        step = share * self.side
        x, y = self.x + step * math.sin(self.angle), self.y - step * math.cos(self.angle)
        return Square(x, y, self.side, self.angle)

    def distance(self, other: Square) -> float:
        """How far apart two squares are in place, size and angle, as a share of the side."""
        turn = abs(math.remainder(self.angle - other.angle, math.tau))
        shift = math.hypot(self.x - other.x, self.y - other.y)
        return max(shift / self.side, abs(other.side / self.side - 1) / 2, turn / 3)

    @property
    def rotation(self) -> Array:
        """Multiplies rows of (x, y) in the crop's directions into the picture's."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return np.array([[cos, sin], [-sin, cos]], np.float32)

    def to_picture(self, points: Array, pixels: int) -> Array:
        """Points in a crop of `pixels` a side, in the picture's pixels. Depth is scaled too."""
        placed = points * np.float32(self.side / pixels)
        placed[:, :2] = (placed[:, :2] - self.side / 2) @ self.rotation + (self.x, self.y)
        return placed

    def cut(self, image: Array, pixels: int, border: int = cv2.BORDER_REPLICATE) -> Array:
        height, width = image.shape[:2]
        reach = self.side / 2 * (abs(math.cos(self.angle)) + abs(math.sin(self.angle))) + 4
        left = int(min(max(self.x - reach, 0), width - 1))
        top = int(min(max(self.y - reach, 0), height - 1))
        right, bottom = max(int(self.x + reach), left + 1), max(int(self.y + reach), top + 1)
        patch = image[top:bottom, left:right]
        # Halving averages the pixels that a warp would skip, so that sensor noise cancels and a
        # 4K recording looks like a 720p one.
        shrink = 1
        while self.side / pixels / shrink > 1.6 and min(patch.shape[:2]) >= 2:
            rows, columns = patch.shape[0] // 2, patch.shape[1] // 2
            even = patch[: rows * 2, : columns * 2]
            patch = cv2.resize(even, (columns, rows), interpolation=cv2.INTER_AREA)
            shrink *= 2
        axes = self.rotation.T * (self.side / pixels / shrink)
        centre = np.array([self.x - left, self.y - top]) / shrink - 0.5
        warp = np.column_stack([axes, centre - axes.sum(axis=1) * (pixels - 1) / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(patch, warp, (pixels, pixels), flags=flags, borderMode=border)
