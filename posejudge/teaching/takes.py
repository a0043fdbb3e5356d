"""The frames of a take that are worth learning from."""

from __future__ import annotations

import numpy as np

from posejudge.errors import LessonError
from posejudge.pose import Array, Part, Side, Track, View
from posejudge.rules.doubt import HIDDEN
from posejudge.rules.figure import Figure
from posejudge.rules.measures import MEASURES
from posejudge.rules.vectors import length
from posejudge.teaching.candidates import TOUCHES, candidates_for
from posejudge.teaching.sides import limb_side

SHORTEST = 0.8  # Seconds.
#: A candidate counts as seen if it is seen on this share of the frames.
IN_VIEW = 0.6

_LONGEST_STEP = 0.5  # A frame does not speak for a longer gap than this.
# Frames this near to the usual pose show the same position.
_SAME_LENGTH, _SAME_DEGREES = 0.25, 20.0
_STILL = 0.6  # The share of a hold's frames that must.
_HALF_A_WAVE, _MOST_SWING = 0.3, 0.11  # Seconds, and torso lengths.
_STEADY = 0.8  # A candidate with less trust jitters, or swings when a limb points at the camera.


def with_someone(take: Track, which: str) -> Track:
    """The new pictures that have the teacher in them. A photo is a take of one frame."""
    if len(take) == 0:
        raise LessonError(f"the take {which} is too short: film a few seconds")
    fresh = take[take.view != View.REPEAT]
    found = (fresh.view == View.FOUND) & np.isfinite(fresh.points).all(axis=(1, 2))
    if not found.any():
        raise LessonError(f"nobody was seen in the take {which}: stand in full view, in good light")
    steps = np.minimum(np.diff(fresh.time), _LONGEST_STEP)
    seconds = steps[found[:-1]].sum() + (np.median(steps) if len(steps) and found[-1] else 0)
    if len(take) > 1 and seconds < SHORTEST:
        raise LessonError(
            f"the take {which} is too short, with {seconds:.1f} s of you in view: "
            "film a few seconds"
        )
    return fresh[found]


def in_position(take: Track, part: Part, side: Side) -> Track:
    """A take without the frames at its ends in which the teacher is getting ready or leaving."""
    stray, count = _strays(Figure(take), part, side), len(take)
    settled = np.flatnonzero(stray <= max(min(2 * np.median(stray) + 0.15, 1), stray.min()))
    # The middle always counts, so that one pause in a mime is not mistaken for a hold.
    return take[min(settled[0], count * 2 // 5) : max(settled[-1] + 1, count * 3 // 5)]


def is_still(hold: Figure, part: Part, side: Side) -> bool:
    """Only a limb has to be. A leaning player may also turn, and the lean is still there."""
    if limb_side(part) is None:
        return True
    stays = np.mean(_strays(hold, part, side) <= 1) >= _STILL
    # A raised foot swings as its owner balances, but a hand that goes to and fro is miming.
    return bool(stays) and (part.endswith("leg") or _swing(hold, side) <= _MOST_SWING)


def _swing(hold: Figure, side: Side) -> float:
    """How far the hand usually goes, on the body, in the time of half a wave."""
    hand = (hold.joint(f"{side}-index") - hold.joint(f"{side}-shoulder"))[:, :2]
    later = np.searchsorted(hold.track.time, hold.track.time + _HALF_A_WAVE)
    now = np.flatnonzero(later < len(hand))
    return float(np.median(length(hand[later[now]] - hand[now]))) if len(now) else 0.0


def _strays(figure: Figure, part: Part, side: Side) -> Array:
    """How far each frame is from the take's usual pose. Up to 1 is the same position."""
    count = len(figure.track)
    middle = slice(count // 5, count - count // 5)
    strays = [np.zeros(count)]
    for candidate in candidates_for(part):
        value, doubt = candidate.read(figure, side)
        if candidate not in TOUCHES and candidate.trust >= _STEADY and in_view(doubt[middle]):
            same = _SAME_DEGREES if MEASURES[candidate.measure].in_degrees else _SAME_LENGTH
            strays.append(np.abs(value - np.median(value[middle])) / same)
    return np.asarray(np.max(strays, axis=0))


def in_view(doubt: Array) -> bool:
    return bool(np.mean(doubt < HIDDEN) >= IN_VIEW)
