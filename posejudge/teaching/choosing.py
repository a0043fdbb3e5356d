"""Gives candidates their thresholds, and chooses the few that make the rule."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from posejudge.pose import SIDES, Array, Part, Side
from posejudge.rules.doubt import HIDDEN
from posejudge.rules.figure import Figure
from posejudge.rules.measures import MEASURES
from posejudge.rules.places import place
from posejudge.rules.vectors import length
from posejudge.teaching.candidate import Candidate
from posejudge.teaching.candidates import KNEELING, LIFTED, TOUCHES, candidates_for
from posejudge.teaching.facing import may_be_forwards
from posejudge.teaching.mannequin import wrong_positions
from posejudge.teaching.sides import filled
from posejudge.teaching.takes import in_view

MOST_CONDITIONS = 4

# Each condition is one more way to be wrongly discarded, so it must rule out this share of the
# wrong positions that the others let by.
_WORTH_HAVING = 0.02
# Players reach the same spot with their elbows anywhere, so the imagined poses then count less.
_AFTER_A_TOUCH = 0.2
# A head or trunk that is like this for most of the free take too is only how the teacher stands.
_TELLING = 0.5
# A second turn of the head or trunk may be a side effect of the first, unless it is this bold.
_PLAINLY = 1.5
_FORWARDS = {"sideways": "forwards", "trunk-lean": "trunk-bow"}
_FOREFINGER = 8
# `enter` is this share of the way from `stay` to what the teacher held.
_ENTER = 0.25
_WOBBLE = 0.1  # The share of the teacher's worst frames that is put down to noise.


@dataclass(frozen=True)
class Learnt:
    candidate: Candidate
    #: The teacher's usual reading.
    usual: float
    enter: float
    stay: float

    @property
    def state(self) -> str:
        return self.candidate.state_at(self.usual)

    @property
    def boldness(self) -> float:
        """How far from rest the teacher went, where 1 is the least that counts."""
        least = self.candidate.when[0 if self.candidate.direction > 0 else 1]
        return (self.usual - self.candidate.rest) / (least - self.candidate.rest)

    def misses(self, figure: Figure, side: Side, doubting: bool = True) -> Array:
        """The frames on which this is broken."""
        value, doubt = self.candidate.read(figure, side)
        error = doubt * MEASURES[self.candidate.measure].per_doubt if doubting else 0
        return np.asarray((self.stay - value) * self.candidate.direction > error)


def choose(part: Part, side: Side, held: Figure, free: Figure, generosity: float) -> list[Learnt]:
    """The conditions, the most telling first.

    `generosity` scales every candidate's slack. Above 1, none asks for more than its `plenty`.
    """
    fitted = [
        one
        for candidate in candidates_for(part)
        if (one := _fit(candidate, held, side, generosity))
    ]
    if part in ("head", "body"):
        shares = {one: float(one.misses(free, side, doubting=False).mean()) for one in fitted}
        telling = [one for one in fitted if shares[one] >= _TELLING]
        return _boldest(telling)
    touches = [one for one in fitted if one.candidate in TOUCHES]
    touches.sort(key=lambda one: _reach(one, held, side))
    options = [one for one in fitted if one not in touches[1:]]
    if any(one.candidate is KNEELING for one in options):
        # The foot behind a kneeler is further away, which can pass for higher.
        options = [one for one in options if one.candidate is not LIFTED]
    return _cover(options, side, free, wrong_positions(part.split("-")[1]))


def _fit(candidate: Candidate, held: Figure, side: Side, generosity: float) -> Learnt | None:
    value, doubt = candidate.read(held, side)
    if not in_view(doubt):
        return None
    value, doubt = value[doubt < HIDDEN], doubt[doubt < HIDDEN]
    usual = float(np.median(value))
    if not candidate.when[0] <= usual <= candidate.when[1] or _may_be_forwards(
        candidate, usual, held, side
    ):
        return None
    # Mirrored by the direction, every candidate wants "at least".
    way = candidate.direction
    # The referee lets a miss pass while it is within the camera's doubt.
    benefit = doubt * MEASURES[candidate.measure].per_doubt
    worst = min(float(np.quantile(value * way + benefit, _WOBBLE)), usual * way)
    slack = min(generosity, 1) * (candidate.slack + candidate.give * abs(usual - candidate.rest))
    stay = min(usual * way - slack, worst - slack / 2)
    if generosity > 1 and candidate.plenty is not None:
        stay = min(stay, candidate.plenty * way)
    step = 1 if MEASURES[candidate.measure].in_degrees else 0.01
    steps = math.floor(stay / step)
    lead = max(1, round(_ENTER * min(worst - stay, slack) / step))
    enter, stay = (round(way * count * step, 2) for count in (steps + lead, steps))
    if candidate.give and (candidate.rest - stay) * way >= 0:
        return None  # It swung so much that standing at ease would pass.
    return Learnt(candidate, usual, enter, stay)


def _may_be_forwards(candidate: Candidate, usual: float, held: Figure, side: Side) -> bool:
    if candidate.measure not in _FORWARDS:
        return False
    forwards = np.median(
        replace(candidate, measure=_FORWARDS[candidate.measure]).read(held, side).value
    )
    if candidate.measure == "sideways" and abs(forwards) > usual > 0 and candidate.direction > 0:
        return True  # Mostly forwards, so the least turn would change it.
    return may_be_forwards(held, usual, float(forwards))


def _reach(touch: Learnt, held: Figure, side: Side) -> float:
    """A hand at the face is near much of it. The forefinger says which place is meant."""
    tips = held.level.hands[:, SIDES.index(side), _FOREFINGER] / held.torso[:, None]
    found = np.isfinite(tips[:, 0])
    if not touch.candidate.points[0].endswith("fingers") or not found.any():
        return touch.usual
    spot = place(held, filled(touch.candidate.points[1], side)).points[found, :, :2]
    return float(np.median(length(spot - tips[found, None]).min(axis=1)))


def _boldest(options: list[Learnt]) -> list[Learnt]:
    """A head or a trunk has few ways to go, so its rule is simply those that it plainly went."""
    if any(one.candidate.measure != "trunk-turn" for one in options):
        # People turn side-on to show the camera a bow or a crouch.
        options = [one for one in options if one.candidate.measure != "trunk-turn"]
    ranked = sorted(options, key=lambda one: -one.boldness)
    return [one for one in ranked if one is ranked[0] or one.boldness >= _PLAINLY][:MOST_CONDITIONS]


def _cover(options: list[Learnt], side: Side, free: Figure, imagined: Figure) -> list[Learnt]:
    """Each choice rules out the most of what is left of the free take and the imagined poses."""
    sizes = len(free.track), len(imagined.track)
    left = np.concatenate([np.full(size, 1 / size) for size in sizes])
    misses = {
        one: np.concatenate([one.misses(free, side), one.misses(imagined, "left", doubting=False)])
        for one in options
    }
    chosen = [one for one in options if one.candidate.defining]
    for one in chosen:
        left[misses.pop(one)] = 0
        if one.candidate in TOUCHES:
            left[sizes[0] :] *= _AFTER_A_TOUCH
    while misses and len(chosen) < MOST_CONDITIONS:
        worth = {one: one.candidate.trust * left[missed].sum() for one, missed in misses.items()}
        best = max(worth, key=worth.__getitem__)
        if worth[best] < _WORTH_HAVING:
            break
        chosen.append(best)
        left[misses.pop(best)] = 0
    return chosen
