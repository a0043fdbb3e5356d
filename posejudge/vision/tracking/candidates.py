"""The people who might be the Gorilla instead, kept from one search to the next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.tracking.motion import Motion

_PLAIN = 0.65
# A quick search looks at one part of the picture, and comes round to it again within four.
_MOST_MISSES = 4
_SAME = 1.0  # Torso lengths, from one search to the next.
_STEP = 0.35


@dataclass(eq=False)
class Candidate:
    first: Body
    since: float
    body: Body
    motion: Motion
    #: Where they last stopped across the picture, and when.
    place: float
    arrived_at: float
    #: Searches since the last that found them.
    misses: int = 0

    def see(self, frame: Frame, body: Body) -> None:
        self.body, self.misses = body, 0
        self.motion.watch(frame)
        if abs(body.hips[0] - self.place) > _STEP * body.torso:
            self.place, self.arrived_at = body.hips[0], frame.time


class Candidates:
    def __init__(self) -> None:
        self._all: list[Candidate] = []

    def __iter__(self) -> Iterator[Candidate]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def clear(self) -> None:
        self._all.clear()

    def update(self, frame: Frame, people: Iterable[Body]) -> None:
        """Take what one search found."""
        for known in self._all:
            known.misses += 1
        for body in people:
            near = [one for one in self._all if one.misses and one.body.gap(body) < _SAME]
            if near:
                min(near, key=lambda one: one.body.gap(body)).see(frame, body)
            elif body.sureness > _PLAIN:
                motion, now = Motion(frame, body), frame.time
                self._all.append(Candidate(body, now, body, motion, body.hips[0], now))
        self._all = [one for one in self._all if one.misses <= _MOST_MISSES]
