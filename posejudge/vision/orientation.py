"""Finds which way is up, for a camera that lies on its side or hangs upside down."""

from __future__ import annotations

import math

from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.stance import Stance, is_inside
from posejudge.vision.tracking.scene import Scene
from posejudge.vision.tracking.search import Search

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
        stance = Stance(body, frame) if body and body.sureness > _SURE else None
        opinion = stance.turns if stance else None
        if opinion != self._opinion:
            self._opinion, self._since = opinion, frame.time
        lasting = frame.time - self._since >= _SETTLES - 1e-3
        if opinion == 0 and (self._settled or (body and _clarity(body, frame) > _PLAIN)):
            if lasting and stance and stance.is_upright:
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
        self._settled = Scene(frame) if lasting and stance and stance.is_upright else None
        return self._take(turns)

    def _look_every_way(self, frame: Frame, followed: Body | None) -> int:
        """The detector misses a face that is on its side, or the model draws a poor body on it."""
        bodies = [followed] if followed else []
        for quarters in 1, 2, 3:
            bodies += self._search.at_angle(frame, quarters * math.pi / 2)
        best, most = 0, _clarity(followed, frame) + _CLEARER if followed else 0.0
        for body in bodies:
            turns, clarity = Stance(body, frame).turns, _clarity(body, frame)
            better = turns if body is followed else clarity > max(most, _SURE)
            if better and body.sureness > _PLAIN and turns is not None:
                best, most = turns, clarity
        return best

    def _take(self, turns: int) -> int:
        if turns:
            self._settled, self._opinion, self._has_turned = None, None, True
        return turns


def _clarity(body: Body, frame: Frame) -> float:
    """The mean heat of the main joints that are in the picture."""
    inside = is_inside(body.points[_FRAME, :2], frame)
    return float(body.heat[_FRAME] @ inside / max(inside.sum(), 3))
