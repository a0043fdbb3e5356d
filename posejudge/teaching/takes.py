"""The frames of a take that are worth learning from."""

from __future__ import annotations

import numpy as np

from posejudge.errors import LessonError
from posejudge.pose import Array, Part, Side, Track, View
from posejudge.rules.figure import Figure
from posejudge.rules.measures import MEASURES
from posejudge.rules.sight import HIDDEN
from posejudge.teaching.clues import TOUCHES, clues_for

SHORTEST = 0.8  # Seconds.
#: A clue counts as seen if it is seen on this share of the frames.
IN_VIEW = 0.6

_LONGEST_STEP = 0.5  # A frame does not speak for a longer gap than this.
# Frames this near to the usual pose show the same position.
_SAME_LENGTH, _SAME_DEGREES = 0.25, 20.0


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
    figure, count = Figure(take), len(take)
    middle = slice(count // 5, count - count // 5)
    strays = []
    for clue in clues_for(part):
        value, doubt = clue.read(figure, side)
        steady = clue not in TOUCHES and clue.trust >= 0.8
        if steady and in_view(doubt[middle]):
            same = _SAME_DEGREES if MEASURES[clue.measure].in_degrees else _SAME_LENGTH
            strays.append(np.abs(value - np.median(value[middle])) / same)
    if not strays:
        return take
    stray = np.max(strays, axis=0)
    # The middle of the take always counts, so a part that never settles is not mistaken for still.
    settled = np.flatnonzero(stray <= max(min(2 * np.median(stray) + 0.15, 1), stray.min()))
    return take[min(settled[0], count * 2 // 5) : max(settled[-1] + 1, count * 3 // 5)]


def in_view(doubt: Array) -> bool:
    return bool(np.mean(doubt < HIDDEN) >= IN_VIEW)
