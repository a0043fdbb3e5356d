"""Which edge of the picture a body stands on."""

from __future__ import annotations

import math

import numpy as np

from posejudge.pose import Array
from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body

# Degrees from straight down. A leg within the first may be standing in a tilted picture, and one
# within the second is, however the rest of the body lies.
_TILTED, _STANDING = 62, 35
# Degrees from a quarter turn.
_SQUARELY, _ALONG, _BOWED = 12, 25, 50
_INVERTED = 120
_FOLDED = 0.65  # Of the longer leg.
_SEEN = 0.4  # Heat.


class Stance:
    """A bow lays the trunk level, and a kick one leg. Only a turned camera does it to all."""

    def __init__(self, body: Body, frame: Frame) -> None:
        xy = body.points[:, :2]
        seen = (body.heat > _SEEN) & is_inside(xy, frame)
        self._trunk = body.hips - body.shoulders
        self._thighs = [xy[hip + 2] - xy[hip] for hip in (23, 24) if seen[hip + 2]]
        self._legs = [
            xy[hip + (4 if seen[hip + 4] else 2)] - xy[hip]
            for hip in (23, 24)
            if seen[hip + 2] or seen[hip + 4]
        ]
        # A trunk that faces the camera and runs out of the picture is not bowing.
        broad = math.dist(xy[11], xy[12]) > 0.45 * math.hypot(*self._trunk)
        self._runs_out = broad and not is_inside(body.hips + 0.8 * self._trunk, frame)

    @property
    def is_upright(self) -> bool:
        legs = min((_angle(leg, 0) for leg in self._legs), default=0)
        return max(_angle(self._trunk, 0), legs) < _TILTED

    @property
    def turns(self) -> int | None:
        """The quarter turns clockwise that would stand the body up, or None if it does not say."""
        longest = max((math.hypot(*leg) for leg in self._legs), default=0)
        straight = [leg for leg in self._legs if math.hypot(*leg) > _FOLDED * longest]
        lowest = min((_angle(leg, 0) for leg in straight), default=180)
        if _angle(self._trunk, 0) < _TILTED or lowest < _STANDING:
            return 0
        for turns in 1, 2, 3:
            if self._is_astride(turns) or (lowest > _TILTED and self._stands_after(turns)):
                return turns
        return 0 if lowest < _TILTED else None

    def _is_astride(self, turns: int) -> bool:
        if len(self._legs) < 2:
            return False
        between = self._legs[0] + self._legs[1]
        return max(_angle(self._trunk, turns), _angle(between, turns)) < _SQUARELY

    def _stands_after(self, turns: int) -> bool:
        trunk = _angle(self._trunk, turns)
        if not self._legs:
            return trunk < _ALONG and self._runs_out
        support = min(_angle(one, turns) for one in [*self._legs, *self._thighs])
        if max(trunk, support) < _SQUARELY:
            return True
        # A leg that is not seen may be the one that stands.
        lowest = min(_angle(leg, 0) for leg in self._legs) if len(self._legs) == 2 else 0
        inverted = turns == 2 and lowest > _INVERTED
        return trunk < _BOWED and (inverted or (lowest > _TILTED and support < _ALONG))


def is_inside(points: Array, frame: Frame) -> Array:
    return np.asarray(((points >= 0) & (points < frame.size)).all(axis=-1))


def _angle(vector: Array, turns: int) -> float:
    """Degrees between a vector and the direction that so many turns would bring to the bottom."""
    return abs(math.remainder(math.degrees(math.atan2(vector[0], vector[1])) - 90 * turns, 360))
