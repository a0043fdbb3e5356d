"""Soft shadows, drawn small and blurred: far cheaper than a shadow map without a GPU."""

import cv2
import numpy as np

from sample_videos.render.body.capsules import Capsule
from sample_videos.render.drawing.furniture import WALL_Z
from sample_videos.render.drawing.mesh import Mesh
from sample_videos.render.geometry import Array, Y, vec
from sample_videos.render.scene import Camera, Light

_SHRINK = 4
_SUBPIXEL_BITS = 4


class Shadows:
    def __init__(self, camera: Camera, light: Light, size: tuple[int, int]) -> None:
        self._camera, self._lamp = camera, light.direction
        self._size = (size[0] // _SHRINK, size[1] // _SHRINK)

    def of_people(self, image: Array, capsules: list[Capsule]) -> Array:
        animations, contact = self._blank(), self._blank()
        ring = np.array([vec(np.cos(a), 0, np.sin(a)) for a in np.linspace(0, 2 * np.pi, 9)[1:]])
        for start, end, radius in sorted(capsules, key=lambda c: -min(c.start[1], c.end[1])):
            outline = np.concatenate([start + radius * ring, end + radius * ring])
            self._fill(animations, self._cast(np.concatenate([outline + radius * Y, outline])), 44)
            # The dark patch under whatever nears the floor shows whether a foot is down.
            nearness = 1 - min(start[1], end[1]) / 0.2
            if nearness > 0:
                self._fill(contact, outline * vec(1, 0, 1), 110 * min(1.0, nearness))
        return _darken(image, cv2.add(_blur(animations, 2.6), _blur(contact, 1.3)))

    def of_furniture(self, image: Array, pieces: list[Mesh]) -> Array:
        shade = self._blank()
        for piece in pieces:
            self._fill(shade, self._cast(piece.vertices), 42)
            self._fill(shade, piece.vertices * vec(1, 0, 1), 90)
        # A lens is darker at the corners, and so is a room.
        down, across = np.meshgrid(*(np.linspace(-1, 1, n) for n in shade.shape), indexing="ij")
        corners = (24 * across**2 + 14 * down**2).astype(np.uint8)
        return _darken(image, cv2.add(_blur(shade, 3), corners))

    def _blank(self) -> Array:
        return np.zeros(self._size[::-1], np.uint8)

    def _cast(self, points: Array) -> Array:
        """Where each point's shadow meets the floor or the back wall."""
        travel = np.minimum(points[:, 1] / self._lamp[1], (points[:, 2] - WALL_Z) / self._lamp[2])
        return np.asarray(points - travel[:, None] * self._lamp)

    def _fill(self, shade: Array, points: Array, darkness: float) -> None:
        pixels = (self._camera.pixels(points, self._size) - 0.5) * 2**_SUBPIXEL_BITS
        hull = cv2.convexHull(pixels.astype(np.int32))
        cv2.fillConvexPoly(shade, hull, (darkness,), cv2.LINE_AA, _SUBPIXEL_BITS)


def _blur(shade: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(shade, (0, 0), sigma)


def _darken(image: Array, shade: Array) -> Array:
    lit = cv2.resize(255 - shade, (image.shape[1], image.shape[0]))
    return cv2.multiply(image, cv2.cvtColor(lit, cv2.COLOR_GRAY2RGB), scale=1 / 255)
