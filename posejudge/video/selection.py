"""Which part of a recording to look at, and how."""

from __future__ import annotations

import math
from dataclasses import dataclass

from posejudge.errors import ArgumentError


@dataclass(frozen=True)
class Selection:
    start: float = 0.0
    stop: float = math.inf
    mirrored: bool = False
    #: A place on the Gorilla at the start, as shares of the width and height as they are shown.
    gorilla: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.start < math.inf or math.isnan(self.stop):
            raise ArgumentError("`start` and `stop` must be times of 0 s or more")
        if self.start > self.stop:
            raise ArgumentError(f"`start` ({self.start:g} s) is after `stop` ({self.stop:g} s)")
        point = self.gorilla
        if point is not None and (len(point) != 2 or not all(0 <= share <= 1 for share in point)):
            raise ArgumentError("`gorilla` takes two shares from 0 to 1, such as 0.25,0.5")
