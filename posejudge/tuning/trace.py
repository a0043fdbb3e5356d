"""One card in one recording, boiled down so that any level can be judged without the track.

A looser threshold never turns a held frame into a broken one. So two bytes say all there is about a
condition on a frame: the first level on which it is not broken, and the first on which it is held.
This is `referee/states.py` solved for the threshold, and a test holds the two to the same calls.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from posejudge.pose import Array, TrackedClip, View
from posejudge.referee.gaps import Gaps
from posejudge.referee.grace import GraceClock
from posejudge.referee.states import LOOK_BACK
from posejudge.referee.verdict import State, Stretch
from posejudge.rules.card import Card, Margins
from posejudge.rules.figure import Figure
from posejudge.rules.rulebook import Preset
from posejudge.tuning.levels import STEPS, Levels, slack

_NEVER = len(STEPS)
_BATCH = 2000  # Frames. This bounds the measures' memory.
_STATES: tuple[State, ...] = "held", "unseen", "broken"


@dataclass(frozen=True)
class Trace:
    #: When each row begins. It lasts until the next one, or until `end`.
    times: Array
    end: float
    #: Rows, conditions: the first level on which the condition is not broken.
    spared: Array
    #: Rows, conditions: the first level on which it does not keep the card from being held.
    held: Array

    def timeline(self, levels: Levels) -> list[Stretch]:
        broken = (self.spared > levels).any(axis=1)
        states = np.where(broken, 2, (self.held > levels).any(axis=1))
        clock = GraceClock("", 0)
        for row in np.flatnonzero(np.diff(states, prepend=-1)):
            clock.change(float(self.times[row]), _STATES[states[row]], "")
        return clock.finish(self.end).timeline

    def rows(self, times: Array) -> Array:
        return np.maximum(np.searchsorted(self.times, times, "right") - 1, 0)


def read_traces(tracked: TrackedClip, cards: Sequence[Card], preset: Preset) -> Iterator[Trace]:
    """A trace for each card. The clip must have a frame."""
    track = tracked.track
    fresh = track.view != View.REPEAT
    fresh[0] = True
    times, blind = track.time[fresh], np.isin(track.view[fresh], (View.NOBODY, View.LOST))
    gaps = Gaps()
    steps = map(gaps.step, [*track.time.tolist(), tracked.end], [*fresh.tolist(), True])
    moments = np.concatenate([times, [began for began in steps if began is not None]])
    order = np.argsort(moments, kind="stable")
    moments = moments[order]
    restarts = np.searchsorted(times, sorted(stop.time for stop in tracked.stops), "right")

    batches: list[list[Array]] = [[] for _ in cards]
    for first in range(0, len(track), _BATCH):
        figure = Figure(track[first : first + _BATCH])
        for own, card in zip(batches, cards, strict=True):
            own.append(_first_levels(card, card.margins(figure), preset))
    for own, card in zip(batches, cards, strict=True):
        firsts = np.concatenate(own)[fresh]
        spells = zip(np.split(times, restarts), np.split(firsts, restarts), strict=True)
        found = np.concatenate([_over_time(*spell) for spell in spells if len(spell[0])])
        found[:, 1, [one.optional for one in card.conditions]] = 0
        rows = np.empty((len(moments), *found.shape[1:]), np.uint8)
        rows[:, 0], rows[:, 1] = 0, _NEVER  # Unseen on every level.
        rows[: len(times)][~blind] = found[~blind]
        yield Trace(moments, tracked.end, rows[order, 0], rows[order, 1])


def _first_levels(card: Card, margins: Margins, preset: Preset) -> Array:
    """Frames, (not missed, met), (to enter, to stay), conditions: as `Margins.signs` has them."""
    benefits = np.stack([np.minimum(margins.benefits, 0), margins.benefits], axis=1)
    not_missed = np.nan_to_num(-margins.values - margins.errors[:, None], nan=-np.inf)
    needs = np.stack([not_missed, -margins.values - benefits], axis=1)
    columns = [
        np.searchsorted(slack(condition, preset.ease), needs[..., column])
        for column, condition in enumerate(card.conditions)
    ]
    return np.asarray(np.stack(columns, axis=-1), np.uint8)


def _over_time(times: Array, firsts: Array) -> Array:
    """Frames, (spared, held), conditions, once steadied and with the looser threshold to stay."""
    taps = np.searchsorted(times, times[:, None] - LOOK_BACK - 1e-4)
    steady = np.sort(firsts[taps], axis=1)[:, len(LOOK_BACK) // 2]
    # Each frame clamps the first level that is inside the position: none that misses "stay" is,
    # and all that meet "enter" are. Clamps compose, so doubling spans need no loop over frames.
    low, high = steady[:, 0, 1].copy(), steady[:, 1, 0].copy()
    span = 1
    while span < len(times):
        low[span:], high[span:] = (
            np.minimum(np.maximum(bound[:-span], low[span:]), high[span:]) for bound in (low, high)
        )
        span *= 2
    return np.asarray(np.minimum(steady[:, :, 0], np.maximum(low[:, None], steady[:, :, 1])))
