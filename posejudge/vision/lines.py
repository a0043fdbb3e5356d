"""The room's straight edges: those in the picture that are not the Gorilla's or its own frame's."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from posejudge.pose import FOCAL_LENGTH, JOINTS, SIDES, Array

#: The detector's time goes by area. Shrinking this far also averages a poor webcam's noise away.
_AREA = 336 * 189
# Lengths from here on are in pixels of the small copy.
_SHORTEST = 11
_MARGIN = 3
_MOST_LINES = 120
_MOST_GAIN = 3.0
#: Grey levels: the lightest that is black, and the most that a plain bar varies.
_BLACK, _FLAT = 2, 6
_LIMBS = [
    [JOINTS[f"{side}-{joint}"] for joint in chain]
    for side in SIDES
    for chain in (("shoulder", "elbow", "wrist", "index"), ("hip", "knee", "ankle", "toe"))
]
_TRUNK = [JOINTS[name] for name in ("left-shoulder", "right-shoulder", "right-hip", "left-hip")]


@dataclass(frozen=True)
class Lines:
    #: Line, end, x and y: in focal lengths from the middle of the picture.
    ends: Array
    #: The size of a pixel of the copy that they were found in, likewise.
    pixel: float

    def __len__(self) -> int:
        return len(self.ends)

    def __getitem__(self, chosen: Array) -> Lines:
        return Lines(self.ends[chosen], self.pixel)

    @cached_property
    def middle(self) -> Array:
        return np.asarray(self.ends.mean(axis=1))

    @cached_property
    def length(self) -> Array:
        return np.asarray(np.linalg.norm(self.ends[:, 1] - self.ends[:, 0], axis=1))

    @cached_property
    def plane(self) -> Array:
        """Each line as (a, b, c), where ax + by + c is a point's distance from it."""
        x, y = (self.ends[:, 1] - self.ends[:, 0]).T / self.length
        return np.stack([-y, x, y * self.middle[:, 0] - x * self.middle[:, 1]], axis=1)

    def along(self, others: Lines, within: float) -> Array:
        """For each of these and each of the others, whether the other lies on it, if extended."""
        first, last = (self.plane[:, :2] @ others.ends[:, end].T for end in (0, 1))
        offset = self.plane[:, 2:]
        return np.asarray(np.maximum(abs(first + offset), abs(last + offset)) < within)


def totals(chosen: Array, amounts: Array) -> Array:
    """`chosen @ amounts`, after which NumPy's BLAS would keep every other core busy for 0.1 s."""
    return np.asarray((chosen * amounts).sum(axis=1))


def find_lines(image: Array, body: Array) -> Lines:
    """The longest edges, given the Gorilla's landmarks in pixels (NaN if there is nobody)."""
    size = np.array(image.shape[1::-1])
    scale = min(1.0, float(np.sqrt(_AREA / size.prod())))
    small = np.maximum(1, np.round(size * scale)).astype(int)
    focal = FOCAL_LENGTH * size.max()
    nothing = Lines(np.empty((0, 2, 2), np.float32), 1 / (scale * focal))
    if small.min() < _SHORTEST:
        return nothing
    grey = _shrunk(image, small)
    body = body[:, :2] * small / size - 0.5

    # The detector scans from the left, so a mirror image would get slightly different lines.
    half = small[0] // 2
    flipped = grey[:, :half].sum() < grey[:, -half:].sum()
    if flipped:
        grey, body = cv2.flip(grey, 1), body * (-1, 1) + (small[0] - 1, 0)

    # It also wants a fixed contrast, which a dim room lacks.
    gain = np.clip(200 / max(1, np.percentile(grey[::4, ::4], 95)), 1, _MOST_GAIN)
    detector = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, 1.0)
    found = detector.detect(cv2.convertScaleAbs(grey, alpha=gain))[0]
    if found is None:
        return nothing
    ends = found.reshape(-1, 2, 2)
    length = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)
    ends = ends[np.argsort(-length, kind="stable")[: np.count_nonzero(length >= _SHORTEST)]]
    ends = ends[~_covered(ends, _surround(grey) | _figure(body, grey)) & ~_seams(ends, small)]
    ends = ((ends[:_MOST_LINES] + 0.5) / small - 0.5) * size / focal * (-1 if flipped else 1, 1)
    return Lines(ends.astype(np.float32), nothing.pixel)


def _shrunk(image: Array, size: Array) -> Array:
    # Averaging areas is quick only by a whole factor.
    width, height = map(int, size)
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    grey = cv2.resize(grey, (2 * width, 2 * height))
    grey = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA)
    # A sharp edge that is nearly upright is a staircase, whose steps are exactly upright.
    return cv2.GaussianBlur(grey, (3, 3), 0.7)


def _surround(grey: Array) -> Array:
    """A mask of the border, plain bars, and the black corners of a picture that was turned."""
    mask = np.zeros_like(grey)
    for x in 0, grey.shape[1] - 1:
        for y in 0, grey.shape[0] - 1:
            if grey[y, x] <= _BLACK and not mask[y, x]:
                black = (grey <= _BLACK).astype(np.uint8)
                cv2.floodFill(black, np.pad(np.zeros_like(grey), 1), (x, y), (2,))
                mask[black == 2] = 1
    for picture, marks in (grey, mask), (grey.T, mask.T):
        # Bars come in equal pairs, which tells them from a bare wall.
        plain = np.ptp(picture, axis=1) <= _FLAT
        bar = max(1, int(np.argmin(plain & plain[::-1])))
        marks[:bar] = marks[-bar:] = 1
    return cv2.dilate(mask, np.ones((2 * _MARGIN + 1,) * 2, np.uint8))


def _seams(ends: Array, size: Array) -> Array:
    """Which lines part the picture from bars that are not plain, such as a blurred copy of it."""
    seams = np.zeros(len(ends), bool)
    for axis in 0, 1:
        place = ends[:, :, axis].mean(axis=1) - (size[axis] - 1) / 2
        extent = abs(ends[:, 1] - ends[:, 0])
        square = extent[:, axis] < 1
        span = extent[:, 1 - axis] * square / size[1 - axis]
        here, opposite = (totals(abs(place[:, None] - way * place) < 1.5, span) for way in (1, -1))
        seams |= square & (np.minimum(here, opposite) > 0.25) & (here + opposite > 1)
    return seams


def _figure(body: Array, grey: Array) -> Array:
    """A mask of the Gorilla, wide enough for loose clothes."""
    mask = np.zeros_like(grey)
    if not np.isfinite(body).all():
        return mask
    points = np.clip(body, -2000, 2000).round().astype(np.int32)
    trunk = points[_TRUNK]
    shoulders, hips = trunk[:2].mean(axis=0), trunk[2:].mean(axis=0)
    span = max(4.0, float(np.linalg.norm(shoulders - hips)), float(np.ptp(trunk[:2, 0])))
    cv2.fillConvexPoly(mask, trunk, (1,))
    cv2.polylines(mask, [trunk], True, (1,), round(0.5 * span))
    cv2.polylines(mask, list(points[_LIMBS]), False, (1,), round(0.45 * span))
    ears = points[[JOINTS["left-ear"], JOINTS["right-ear"]]].mean(axis=0)
    cv2.circle(mask, (round(ears[0]), round(ears[1])), round(0.36 * span), (1,), -1)
    return mask


def _covered(ends: Array, mask: Array) -> Array:
    """Which lines lie mostly in the mask."""
    steps = np.linspace(0.1, 0.9, 5)[:, None, None]
    places = (ends[:, 0] * (1 - steps) + ends[:, 1] * steps).round().astype(int)
    x, y = np.clip(places, 0, np.subtract(mask.shape[::-1], 1)).T
    return np.asarray(mask[y, x].mean(axis=1) > 0.5)
