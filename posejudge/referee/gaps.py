"""Finds the time that no frame speaks for: a frozen camera, lost frames, or a slow camera."""

from __future__ import annotations

import statistics
from collections import deque
from typing import NamedTuple

# A frame speaks for the time until the next new one, if that is no longer than this.
_SHORT = 0.105
# After a longer wait, it speaks for only this long.
_ONE_FRAME = 1 / 30
# A wait longer than this, and than a few of the usual steps, is a freeze. A slow GIF is none.
_LONGEST = 0.25
_USUAL_STEPS = 2.5
_SLOWEST_STEP = 1.0
# Frames this close were held up and came in a burst, which says nothing of the usual step.
_BURST = 0.005


class Gap(NamedTuple):
    began: float
    #: If not, the frames are only slow, and those on either side may agree about the time between.
    frozen: bool


class Gaps:
    def __init__(self, slow_frames_count: bool = False) -> None:
        """With `slow_frames_count`, only a freeze is a gap."""
        self._slow_frames_count = slow_frames_count
        self._steps: deque[float] = deque(maxlen=5)
        self._fresh_at: float | None = None
        self._repeated = self._open = False

    def step(self, time: float, fresh: bool) -> Gap | None:
        """Take a frame. It may show that a gap has opened."""
        gap = None
        if self._fresh_at is not None:
            waited = time - self._fresh_at
            self._repeated |= not fresh
            if waited > _LONGEST and not self._open:
                usual = statistics.median_low(self._steps) if self._steps else 0.04
                patience = _USUAL_STEPS * usual if self._steps or self._repeated else _SLOWEST_STEP
                if waited > patience:
                    gap, self._open = Gap(self._fresh_at + self._credit(usual), True), True
            if fresh and waited > _SHORT and not (self._open or self._slow_frames_count):
                gap = Gap(self._fresh_at + _ONE_FRAME, False)
            if fresh and (waited > _BURST or self._slow_frames_count):
                self._steps.append(min(waited, _SLOWEST_STEP))
        if fresh:
            self._fresh_at, self._repeated, self._open = time, False, False
        return gap

    def _credit(self, usual: float) -> float:
        return usual if usual <= _SHORT or self._slow_frames_count else _ONE_FRAME
