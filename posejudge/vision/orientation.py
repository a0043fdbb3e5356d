"""Finds which way is up, for a camera that lies on its side or hangs upside down."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import Array
from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.tracking.scene import Scene
from posejudge.vision.tracking.search import Search

# Degrees from straight down. A leg within the first may be standing on a tilted floor, and one
# within the second is, however the rest of the body lies.
_TILTED, _STANDING = 62, 35
# Degrees from a quarter turn.
_ALONG, _SQUARELY = 25, 14
_SEEN = 0.4  # Heat.
_SURE, _PLAIN = 0.5, 0.7
_CLEARER = 0.05
_SETTLES = 0.5  # Seconds.
_LOOK_EVERY, _IN_AN_EMPTY_ROOM, _RARELY = 0.5, 1.0, 4.0
_FRAME = [0, 11, 12, 13, 14, 23, 24, 25, 26, 27, 28]


class Orientation:
    """Works on frames as they are turned now. Once somebody has stood upright, it costs nothing."""

    def __init__(self, search: Search) -> None:
        self._search = search
        #: Where somebody stood upright. Whoever is level there later is lying down.
        self._settled: Scene | None = None
        self._has_turned = False
        self._opinion: int | None = None
        self._since = self._looked_at = -math.inf
        self._looks = 0

    def further_turns(self, frame: Frame, body: Body | None) -> int:
        """The quarter turns clockwise that the frame still needs, given the body followed in it."""
        opinion = _turns_for(body, frame) if body and body.sureness > _SURE else None
        if opinion != self._opinion:
            self._opinion, self._since = opinion, frame.time
        lasting = frame.time - self._since >= _SETTLES - 1e-3
        if opinion == 0 and (self._settled or (body and _clarity(body, frame) > _PLAIN)):
            if lasting:
                self._settled, self._since, self._looks = Scene(frame), frame.time, 0
            return 0
        # Looking in vain is done ever less often, unless the body itself lies on its side.
        longest = _LOOK_EVERY if opinion else _RARELY if body else _IN_AN_EMPTY_ROOM
        if frame.time - self._looked_at < min(_LOOK_EVERY * self._looks, longest) - 1e-3:
            return 0
        self._looked_at, self._looks = frame.time, self._looks + 1
        if self._settled and not self._settled.is_elsewhere(frame, [body] if body else []):
            # The first turn may have been for somebody who lay on the floor, and has now got up.
            return self._take(opinion if opinion and lasting and self._has_turned else 0)
        turns = self._look_every_way(frame, body)
        self._settled = Scene(frame) if opinion == 0 and lasting else None
        return self._take(turns)

    def _look_every_way(self, frame: Frame, followed: Body | None) -> int:
        """The detector misses a face that is on its side, or the model draws a poor body on it."""
        bodies = [followed] if followed else []
        for quarters in 1, 2, 3:
            bodies += self._search.at_angle(frame, quarters * math.pi / 2)
        best, most = 0, _clarity(followed, frame) + _CLEARER if followed else 0.0
        for body in bodies:
            turns, clarity = _turns_for(body, frame), _clarity(body, frame)
            if body.sureness > _PLAIN and turns is not None:
                if body is followed and turns:
                    best, most = turns, clarity
                elif clarity > max(most, _SURE):
                    best, most = turns, clarity
        return best

    def _take(self, turns: int) -> int:
        if turns:
            self._settled, self._opinion, self._has_turned = None, None, True
        return turns


def _clarity(body: Body, frame: Frame) -> float:
    """The mean heat of the main joints that are in the picture."""
    inside = _is_inside(body.points[_FRAME, :2], frame)
    return float(body.heat[_FRAME] @ inside / max(inside.sum(), 3))


def _turns_for(body: Body, frame: Frame) -> int | None:
    """The quarter turns that would stand this body up, or None if it does not say."""
    xy = body.points[:, :2]
    seen = (body.heat > _SEEN) & _is_inside(xy, frame)
    trunk = body.hips - body.shoulders
    legs = [
        xy[hip + (4 if seen[hip + 4] else 2)] - xy[hip]
        for hip in (23, 24)
        if seen[hip + 2] or seen[hip + 4]
    ]
    if _angle(trunk, 0) < _TILTED or any(_angle(leg, 0) < _STANDING for leg in legs):
        return 0
    for turns in 1, 2, 3:
        if legs:
            along = min(_angle(leg, turns) for leg in legs) < _ALONG
            off_the_floor = all(_angle(leg, 0) > _TILTED for leg in legs)
            # The leg that is not seen may be the one that stands.
            both = len(legs) == 2 or _angle(trunk, turns) < _SQUARELY
            astride = max(_angle(np.sum(legs, axis=0), turns), _angle(trunk, turns)) < _SQUARELY
            if (along and off_the_floor and both) or astride:
                return turns
        elif _angle(trunk, turns) < _ALONG and _leaves_the_picture(body, frame):
            return turns
    return None


def _leaves_the_picture(body: Body, frame: Frame) -> bool:
    """Whether a trunk that faces the camera runs out of the picture, as no bow does."""
    trunk = body.hips - body.shoulders
    broad = math.dist(body.points[11, :2], body.points[12, :2]) > 0.45 * math.hypot(*trunk)
    return broad and not _is_inside(body.hips + 0.8 * trunk, frame)


def _angle(vector: Array, turns: int) -> float:
    """Degrees between a vector and the direction that so many turns would bring to the bottom."""
    return abs(math.remainder(math.degrees(math.atan2(vector[0], vector[1])) - 90 * turns, 360))


def _is_inside(points: Array, frame: Frame) -> Array:
    return np.asarray(((points >= 0) & (points < frame.size)).all(axis=-1))
