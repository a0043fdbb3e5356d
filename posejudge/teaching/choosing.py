"""Gives clues their thresholds, and chooses the few that make the rule."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from posejudge.pose import Array, Part, Side
from posejudge.rules.figure import Figure
from posejudge.rules.measures import MEASURES
from posejudge.teaching.clue import Clue
from posejudge.teaching.clues import TOUCHES, clues_for
from posejudge.teaching.mannequin import wrong_positions
from posejudge.teaching.takes import in_view

MOST_CONDITIONS = 4

# Each condition is one more way to be wrongly discarded, so it must rule out this share of the
# wrong positions that the others let by.
_WORTH_HAVING = 0.035
# A head or trunk that is like this for most of the free take too is only how the teacher stands.
_TELLING = 0.5
# `enter` is this share of the way from `stay` to what the teacher held.
_ENTER = 0.25
_WOBBLE = 0.1  # The share of the teacher's worst frames that is put down to noise.


@dataclass(frozen=True)
class Learnt:
    clue: Clue
    #: The teacher's usual reading.
    usual: float
    enter: float
    stay: float

    @property
    def state(self) -> str:
        return self.clue.state_at(self.usual)

    def misses(self, figure: Figure, side: Side, doubting: bool = True) -> Array:
        """The frames on which this is broken."""
        value, doubt = self.clue.read(figure, side)
        error = doubt * MEASURES[self.clue.measure].per_doubt if doubting else 0
        return np.asarray((self.stay - value) * self.clue.direction > error)


def choose(part: Part, side: Side, held: Figure, free: Figure, generosity: float) -> list[Learnt]:
    """The conditions, the most telling first. `generosity` scales every clue's slack."""
    fitted = [one for clue in clues_for(part) if (one := _fit(clue, held, side, generosity))]
    if part in ("head", "body"):
        shares = {one: float(one.misses(free, side, doubting=False).mean()) for one in fitted}
        telling = [one for one in fitted if shares[one] >= _TELLING]
        return sorted(telling, key=lambda one: -shares[one])[:MOST_CONDITIONS]
    touches = sorted((one for one in fitted if one.clue in TOUCHES), key=lambda one: one.usual)
    options = [one for one in fitted if one not in touches[1:]]
    return _cover(options, side, free, wrong_positions(part.split("-")[1]))


def _fit(clue: Clue, held: Figure, side: Side, generosity: float) -> Learnt | None:
    value, doubt = clue.read(held, side)
    if not in_view(doubt):
        return None
    value = value[np.isfinite(doubt)]
    usual = float(np.median(value))
    if not clue.when[0] <= usual <= clue.when[1]:
        return None
    # Mirrored by the direction, every clue wants "at least".
    way = clue.direction
    worst = float(np.quantile(value * way, _WOBBLE))
    slack = generosity * (clue.slack + clue.give * abs(usual - clue.rest))
    stay = min(usual * way - slack, worst - slack / 2)
    step = 1 if MEASURES[clue.measure].in_degrees else 0.01
    steps = math.floor(stay / step)
    lead = max(1, round(_ENTER * (worst - stay) / step))
    enter, stay = (round(way * count * step, 2) for count in (steps + lead, steps))
    if clue.give and (clue.rest - stay) * way >= 0:
        return None  # It swung so much that standing at ease would pass.
    return Learnt(clue, usual, enter, stay)


def _cover(options: list[Learnt], side: Side, free: Figure, imagined: Figure) -> list[Learnt]:
    """Each choice rules out the most of what is left of the free take and the imagined poses."""
    sizes = len(free.track), len(imagined.track)
    left = np.concatenate([np.full(size, 1 / size) for size in sizes])
    misses = {
        one: np.concatenate([one.misses(free, side), one.misses(imagined, "left", doubting=False)])
        for one in options
    }
    chosen: list[Learnt] = []
    while misses and len(chosen) < MOST_CONDITIONS:
        worth = {one: one.clue.trust * left[missed].sum() for one, missed in misses.items()}
        best = max(worth, key=worth.__getitem__)
        if worth[best] < _WORTH_HAVING:
            break
        chosen.append(best)
        left[misses.pop(best)] = 0
    return chosen
