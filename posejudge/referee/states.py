"""One card's margins, frame by frame, as how far each condition is from being held.

The referee asks only whether a shortfall is above zero. The fit asks the same of every other
threshold at once, which it can since a looser one never turns a held frame into a broken one.
"""

from __future__ import annotations

import numpy as np

from posejudge.pose import Array
from posejudge.rules.card import ENTER, MET, SPARED, STAY, Card

# Each frame takes the middle value of this many seconds before it, so that one bad frame
# neither breaks a card nor resets its grace clock.
_LOOK_BACK = np.array([0.0, 0.03, 0.06, 0.09, 0.12])


class States:
    """Gives the same answers however the frames are split into batches."""

    def __init__(self, card: Card) -> None:
        self._optional = np.array([condition.optional for condition in card.conditions])
        # How much looser each condition would have to be for the Gorilla to be inside it. A turn
        # begins in position, so the looser threshold applies at first.
        self._inside = np.full(len(card.conditions), -np.inf)
        self._times = np.empty(0)
        self._recent = np.empty((0, 2, 2, len(card.conditions)))

    def settle(self, times: Array, shortfalls: Array) -> Array:
        """`Margins.shortfalls`, steadied and with the threshold that applies on each frame.

        Returns frames, (to be spared, to be met), conditions.
        """
        steady = self._steadied(times, shortfalls)
        inside = self._follow(steady[:, SPARED, STAY], steady[:, MET, ENTER])
        settled = np.minimum(steady[:, :, ENTER], np.maximum(inside[:, None], steady[:, :, STAY]))
        settled[:, MET, self._optional] = -np.inf
        return np.asarray(settled)

    def _steadied(self, times: Array, shortfalls: Array) -> Array:
        known = np.concatenate([self._times, times])
        shortfalls = np.concatenate([self._recent, shortfalls])
        # The first frame at or after each moment, so that slow frames are not delayed.
        taps = np.searchsorted(known, times[:, None] - _LOOK_BACK - 1e-4)
        keep = taps[-1, -1]
        self._times, self._recent = known[keep:], shortfalls[keep:]
        return np.sort(shortfalls[taps], axis=1)[:, len(_LOOK_BACK) // 2]

    def _follow(self, low: Array, high: Array) -> Array:
        """Whoever plainly misses "stay" is outside, and whoever meets "enter" is inside.

        So each frame clamps the last one's value. Clamps compose, and doubling spans need no loop
        over frames.
        """
        low, high, span = low.copy(), high.copy(), 1
        while span < len(low):
            low[span:], high[span:] = (
                np.minimum(np.maximum(bound[:-span], low[span:]), high[span:])
                for bound in (low, high)
            )
            span *= 2
        inside = np.minimum(np.maximum(self._inside, low), high)
        self._inside = inside[-1]
        return np.asarray(inside)
