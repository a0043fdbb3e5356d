"""Finds the stretches with no new picture: a frozen camera, or frames that never came."""

from __future__ import annotations

import statistics
from collections import deque

# A frame speaks for the time until the next new one, unless that is longer than this, and than
# a few of the usual steps. A slow GIF is no freeze.
_LONGEST = 0.25
_USUAL_STEPS = 2.5
_SLOWEST_STEP = 1.0


class Gaps:
    def __init__(self) -> None:
        self._steps: deque[float] = deque(maxlen=5)
        self._fresh_at: float | None = None
        self._repeated = self._open = False

    def step(self, time: float, fresh: bool) -> float | None:
        """Take a frame. If it shows that a gap has opened, say when the gap began."""
        began = None
        if self._fresh_at is not None:
            waited = time - self._fresh_at
            self._repeated |= not fresh
            if waited > _LONGEST and not self._open:
                usual = statistics.median_low(self._steps) if self._steps else 0.04
                patience = _USUAL_STEPS * usual if self._steps or self._repeated else _SLOWEST_STEP
                if waited > patience:
                    began, self._open = self._fresh_at + usual, True
            if fresh:
                self._steps.append(min(waited, _SLOWEST_STEP))
        if fresh:
            self._fresh_at, self._repeated, self._open = time, False, False
        return began
