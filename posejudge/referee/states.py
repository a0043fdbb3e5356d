"""One card's margins, frame by frame, as held, broken or unseen."""

from __future__ import annotations

import numpy as np

from posejudge.pose import Array
from posejudge.rules.card import Card, Margins

#: Any other finding is the index of the first condition that is broken.
HELD, UNSEEN = -1, -2

# Each frame takes the middle value of this many seconds before it, so that one bad frame
# neither breaks a card nor resets its grace clock.
LOOK_BACK = np.array([0.0, 0.03, 0.06, 0.09, 0.12])


class States:
    """Gives the same findings however the frames are split into batches."""

    def __init__(self, card: Card) -> None:
        self._optional = np.array([condition.optional for condition in card.conditions])
        # A turn begins with the Gorilla in position, so the looser threshold applies at first.
        self._inside = np.ones(len(card.conditions), bool)
        self._times = np.empty(0)
        self._recent = np.empty((0, 2, len(card.conditions)), np.int8)

    def find(self, times: Array, margins: Margins) -> Array:
        # 1 meets the threshold, -1 plainly fails it, and 0 is no evidence either way.
        to_enter, to_stay = self._steadied(times, margins.signs()).transpose(1, 0, 2)
        decided = (to_enter > 0) | (to_stay < 0)
        latest = np.maximum.accumulate(np.where(decided, np.arange(len(times))[:, None], -1))
        entered = np.take_along_axis(to_enter, np.maximum(latest, 0), axis=0) > 0
        inside = np.where(latest >= 0, entered, self._inside)
        self._inside = inside[-1]
        signs = np.where(inside, to_stay, to_enter)
        broken, unseen = signs < 0, ((signs == 0) & ~self._optional).any(axis=1)
        return np.where(broken.any(axis=1), broken.argmax(axis=1), np.where(unseen, UNSEEN, HELD))

    def _steadied(self, times: Array, signs: Array) -> Array:
        known = np.concatenate([self._times, times])
        signs = np.concatenate([self._recent, signs])
        # The first frame at or after each moment, so that slow frames are not delayed.
        taps = np.searchsorted(known, times[:, None] - LOOK_BACK - 1e-4)
        keep = taps[-1, -1]
        self._times, self._recent = known[keep:], signs[keep:]
        return np.sort(signs[taps], axis=1)[:, len(LOOK_BACK) // 2]
