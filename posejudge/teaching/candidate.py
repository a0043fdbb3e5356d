"""A condition that still lacks its thresholds."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from posejudge.pose import Side
from posejudge.rules.card import Condition
from posejudge.rules.figure import Figure
from posejudge.rules.measures import MEASURES, Reading
from posejudge.teaching.sides import filled

#: Words for a range of readings: each pair has the highest reading that its words fit.
Bands = tuple[tuple[float, str], ...]


@dataclass(frozen=True)
class Candidate:
    name: str
    measure: str
    points: tuple[str, ...]
    want: Literal["at least", "at most"]
    #: "Your `subject` must stay `state`", or else the referee `says` this.
    subject: str
    state: str | Bands
    says: str
    #: By how much other bodies and cameras may read short of the teacher.
    slack: float
    #: The reading of someone who stands at ease.
    rest: float = 0.0
    #: Players go less far than a teacher: this share of the way back to `rest` is added to `slack`.
    give: float = 0.0
    #: A teacher may go to extremes. No more than this is asked, unless the free take needs it.
    plenty: float | None = None
    #: The candidate means something only for a position that reads within this range.
    when: tuple[float, float] = (-math.inf, math.inf)
    #: Below 1 for a measure that carries over poorly, so that it is chosen last.
    trust: float = 1.0
    #: A touch, or a foot off the floor, is the position to a player. It is always chosen.
    defining: bool = False

    @property
    def direction(self) -> int:
        return 1 if self.want == "at least" else -1

    @property
    def towards(self) -> str | None:
        return "{side}" if MEASURES[self.measure].sided else None

    def read(self, figure: Figure, side: Side) -> Reading:
        """The value, and its doubt in torso lengths."""
        points = tuple(filled(point, side) for point in self.points)
        towards = side if self.towards else None
        condition = Condition(self.name, self.measure, points, towards, self.want, 0, 0, "")
        value, doubt = condition.read(figure)
        return Reading(np.nan_to_num(value), np.where(np.isfinite(value + doubt), doubt, np.inf))

    def state_at(self, value: float) -> str:
        if isinstance(self.state, str):
            return self.state
        return next(words for most, words in self.state if value <= most)
