"""How near a card is to slipping, and whether it has just been saved. No call depends on this."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from posejudge.pose import Array
from posejudge.referee.grace import LEAST_SAVE
from posejudge.referee.verdict import State
from posejudge.rules.card import Card

# Seconds: over which the figure is smoothed, and for which a card is held before it is cheered.
_SMOOTHING, _RECOVERED = 0.2, 0.3
# The scale begins this many times a condition's room to move from the edge, so a start reads 0.
_FAR = 1.5


class Nearness:
    def __init__(self, card: Card) -> None:
        rooms = [max(one.learning.room, abs(one.enter - one.stay), 1e-3) for one in card.conditions]
        self._scale = _FAR * np.array(rooms)
        self._near, self._time, self._saves = 0.0, 0.0, 0
        self.pause()

    def pause(self) -> None:
        """To come back after a guess is no save."""
        self._state: State = "unseen"
        self._was_held, self._slipped_for, self._held_for = False, 0.0, 0.0

    def see(self, time: float, state: State, slack: Array | None) -> dict[str, Any]:
        """`near` runs from 0, well inside the position, to 1 at its edge."""
        step, self._time = time - self._time, time
        if self._state == "broken" and self._was_held:
            self._slipped_for, self._held_for = self._slipped_for + step, 0.0
        elif self._state == "held":
            self._was_held, self._held_for = True, self._held_for + step
            if self._slipped_for < LEAST_SAVE or self._held_for >= _RECOVERED:
                self._saves += self._slipped_for >= LEAST_SAVE
                self._slipped_for = 0.0
        self._state = state
        if state == "broken":
            self._near = 1.0
        elif state == "held" and slack is not None:
            now = float(np.clip(1 - (slack / self._scale).min(), 0, 1))
            self._near += (now - self._near) * (1 - math.exp(-step / _SMOOTHING))
        return {"near": round(self._near, 2), "saves": self._saves}
