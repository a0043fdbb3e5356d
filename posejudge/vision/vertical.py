"""Which way is down, from the room's upright edges: they all point at where things fall to.

A wrong answer could cost a player a card, so any doubt gives none.
"""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

import cv2
import numpy as np

from posejudge.pose import FOCAL_LENGTH, TIME_ROUNDING, Array, Pose
from posejudge.video.frame import Frame
from posejudge.vision.lines import Lines, find_lines, totals

_DEGREE = np.pi / 180
_INTERVAL = 1.0
_REMEMBERED = 5

_MOST_ROLL, _MOST_PITCH = 12.5 * _DEGREE, 32 * _DEGREE
#: The spread of pitches before any line is seen. It draws weak evidence towards level.
_USUAL_PITCH = 10 * _DEGREE
#: How far a room's edge is from true, with the lens's distortion, and how far its ends are from
#: where they were found, in pixels.
_BUILT_ERROR, _END_ERROR = 0.6 * _DEGREE, 0.5
#: A line agrees with a direction less and less, and not at all this many of its errors away.
_REACH = 3.0
#: Lines this close are one thing, such as a post, and it counts for no more than this length.
#: Both are in focal lengths.
_THICKNESS, _FULL_LENGTH = 0.03, 0.25
#: Plants, folds and reflections give scraps, so a line shorter than this counts for even less.
_SCRAP = 0.08

#: What an answer needs: agreeing edges, counted in full lengths; a share of all that is roughly
#: upright; a lead over any rival, both in full lengths and in proportion; a small standard error.
_LEAST_SUPPORT = 1.2
_LEAST_SHARE = 0.45
_LEAST_LEAD, _MOST_RIVALRY = 0.75, 0.85
_MOST_ERROR = 1.0 * _DEGREE
#: Answers that differ by this much, in roll or at the Gorilla, are rivals.
_DIFFERENT = 3.5 * _DEGREE


def _down(roll: Array, pitch: Array) -> Array:
    return np.stack([np.sin(roll) * np.cos(pitch), np.cos(roll) * np.cos(pitch), np.sin(pitch)], -1)


def _level(roll: Array, pitch: Array, yaw: Array) -> Array:
    """The direction along a wall that is turned by the yaw from facing the camera."""
    right = np.stack([np.cos(roll), -np.sin(roll), np.zeros_like(roll)], -1)
    ahead = _down(roll, pitch + np.pi / 2)
    return np.asarray(right * np.cos(yaw)[..., None] + ahead * np.sin(yaw)[..., None])


# Rolls far beyond the limit are tried too, so that a turned picture is known for what it is.
_ROLLS, _PITCHES = np.reshape(
    np.meshgrid(np.r_[-56:-16:2, -16:17, 18:57:2] * _DEGREE, np.r_[-33:34:3] * _DEGREE), (2, -1)
)
_CANDIDATES = _down(_ROLLS, _PITCHES).astype(np.float32)
_YAWS = np.r_[-40:41:2] * _DEGREE


class _Edges:
    """Lines that may be parallel in the room, with how far to trust each."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.error = np.hypot(_BUILT_ERROR, _END_ERROR * lines.pixel / lines.length)
        crowd = totals(lines.along(lines, _THICKNESS), lines.length)
        self.weight = lines.length / np.maximum(crowd, _FULL_LENGTH)
        self.weight *= np.minimum(1, lines.length / _SCRAP)

    def misses(self, directions: Array) -> Array:
        """For each direction and line, how far the line points from it, in the line's errors."""
        x, y = (directions[:, [i]] - directions[:, [2]] * self.lines.middle[:, i] for i in (0, 1))
        off = x * self.lines.plane[:, 0] + y * self.lines.plane[:, 1]
        return np.asarray(off / (np.sqrt(x * x + y * y + 1e-9) * self.error))

    def votes(self, directions: Array) -> Array:
        agreement = np.maximum(0, 1 - np.square(self.misses(directions) / _REACH))
        return np.asarray(agreement * agreement * self.weight)


class _Reading(NamedTuple):
    down: Array
    #: The upright edges that it rests on.
    lines: Lines


def _slant(down: Array, place: Array) -> Array:
    """The angle that an upright thing has at this place in the picture."""
    x, y = (down[..., i] - down[..., 2] * place[i] for i in (0, 1))
    return np.asarray(np.arctan2(x, y))


def _fit(upright: _Edges, level: _Edges, angles: Array) -> tuple[Array, Array]:
    """Refines a roll, pitch and yaw, and gives their covariance.

    The unknown yaw is what makes level lines safe. It explains away the slope of any one of them,
    so they bear on the roll only when several, at different heights, show how the wall is turned.
    """
    nudge = 1e-4
    prior = np.diag(np.array([1.0, _USUAL_PITCH, 1.0]) ** -2)
    for _ in range(3):
        roll, pitch, yaw = (angles + nudge * np.eye(4, 3, -1)).T
        misses = np.hstack(
            [upright.misses(_down(roll, pitch)), level.misses(_level(roll, pitch, yaw))]
        )
        slopes = (misses[1:] - misses[0]) / nudge
        weight = np.r_[upright.weight, level.weight / 2]
        weighted = slopes * weight * np.maximum(0, 1 - (misses[0] / _REACH) ** 2) ** 2
        covariance = cv2.invert(weighted @ slopes.T + prior)[1]  # Not NumPy's: see `totals`.
        angles = angles - covariance @ (weighted @ misses[0] + prior @ angles)
    return angles, covariance


def _measure(lines: Lines, gorilla: Array) -> _Reading | None:
    """The direction that the upright edges vote for, unless the vote leaves doubt."""
    steepness = abs(lines.plane[:, 0])
    upright = _Edges(lines[steepness > np.cos(60 * _DEGREE)])
    level = _Edges(lines[steepness < np.sin(30 * _DEGREE)])
    support = upright.votes(_CANDIDATES).sum(axis=1)
    # Floor boards and the legs of a frame converge too, and usually more steeply than walls do.
    support *= 1 - 0.25 * (_PITCHES / _MOST_PITCH) ** 2
    best = support.argmax()
    if support[best] < _LEAST_LEAD:
        return None
    roll, pitch = np.full_like(_YAWS, _ROLLS[best]), np.full_like(_YAWS, _PITCHES[best])
    along_wall = level.votes(_level(roll, pitch, _YAWS)).sum(axis=1)
    start = np.array([roll[0], pitch[0], _YAWS[along_wall.argmax()]])
    angles, covariance = _fit(upright, level, start)
    if abs(angles[0]) > _MOST_ROLL or abs(angles[1]) > _MOST_PITCH:
        return None

    down = _down(angles[0], angles[1])
    votes = upright.votes(down[None])[0]
    roughly = abs(upright.misses(down[None])[0] * upright.error) < np.sin(15 * _DEGREE)
    slants = _slant(_CANDIDATES, gorilla) - _slant(down, gorilla)
    rivals = np.maximum(abs(_ROLLS - angles[0]), abs(slants)) > _DIFFERENT
    at_gorilla = np.array([1, -gorilla[0], 0])
    error = np.sqrt(max(covariance[0, 0], at_gorilla @ covariance @ at_gorilla))
    if (
        votes.sum() < max(_LEAST_SUPPORT, _LEAST_SHARE * upright.weight[roughly].sum())
        or support[rivals].max() > min(support[best] - _LEAST_LEAD, _MOST_RIVALRY * support[best])
        or error > _MOST_ERROR
    ):
        return None
    return _Reading(down, upright.lines[votes > upright.weight / 2])


def _still_there(before: Lines, now: Lines) -> bool:
    """Whether most of these edges are where they were, so that the camera has not moved."""
    found = np.minimum(totals(before.along(now, 1.5 * now.pixel), now.length), before.length)
    return bool(found.sum() > before.length.sum() / 2)


def _place(pose: Pose) -> Array:
    """Where the Gorilla is, in the units of the lines: the middle, if there is nobody."""
    size = np.array(pose.size)
    place = np.clip(pose.points[:, :2].mean(axis=0), 0, size) - size / 2
    return np.asarray(np.nan_to_num(place) / (FOCAL_LENGTH * size.max()))


class Vertical:
    """Measures once a second, and steadies the answer for as long as the camera stays put."""

    def __init__(self) -> None:
        self._measured = -np.inf
        self._size = 0, 0
        #: The latest measurements since the camera last moved, with those that found nothing.
        self._recent: deque[_Reading | None] = deque(maxlen=_REMEMBERED)
        self._down: Array = np.full(3, np.nan, np.float32)

    def down(self, frame: Frame, pose: Pose) -> Array:
        """Gravity as `Pose.down` has it, or NaNs. Call it on every frame, in order."""
        if frame.size != self._size or frame.time < self._measured:
            self._recent.clear()
        elif frame.time - self._measured < _INTERVAL - TIME_ROUNDING:
            return self._down.copy()
        self._measured, self._size = frame.time, frame.size
        lines = find_lines(frame.image, pose.points)
        last = next(filter(None, reversed(self._recent)), None)
        if last is None or not _still_there(last.lines, lines):
            self._recent.clear()
        self._recent.append(_measure(lines, _place(pose)))
        self._down = self._steadied().astype(np.float32)
        return self._down.copy()

    def _steadied(self) -> Array:
        downs = [reading.down for reading in self._recent if reading]
        # What a still camera shows only now and then is a fluke.
        if 3 * len(downs) < len(self._recent):
            return np.full(3, np.nan)
        middle = np.median(downs, axis=0)
        return np.asarray(middle / np.linalg.norm(middle))
