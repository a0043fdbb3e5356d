"""Each label as a plain demand on a card's thresholds, which they either meet or fail.

Thresholds are given here as shifts: for each condition, how many steps looser than the start.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from posejudge.evaluation.metrics import mark_clip
from posejudge.pose import Array
from posejudge.referee.verdict import State, Stretch
from posejudge.tuning.levels import STEPS, Levels
from posejudge.tuning.sampling import break_rows, hold_rows, labelled_stretches, lasting
from posejudge.tuning.trace import Trace

#: Readings that are fewer steps apart than this look the same.
CLEAR = 3
#: The shift for what no level would mend.
NEVER = 10_000
_SHIFTS = np.r_[STEPS, NEVER]
# Seconds into a break that follows a hold. A drop that is not called by then is called late.
_DUE = 0.3, 0.7


@dataclass(frozen=True)
class Claim:
    file: str
    card: str
    state: State
    #: Whether the camera saw enough to call it, for most of its time.
    seen: bool
    #: Samples, conditions: the least shift that spares each. All but a break have one sample.
    needs: Array

    def met(self, shifts: Array) -> bool:
        broken = (self.needs > shifts).any(axis=1)
        return bool(broken.mean() >= 0.5) == (self.state == "broken")

    def limit(self, shifts: Array, column: int) -> int:
        """The loosest shift of one condition that catches half of a break."""
        by_others = np.delete(self.needs > shifts, column, axis=1).any(axis=1)
        spared = np.sort(np.where(by_others, NEVER, self.needs[:, column]))
        return int(spared[len(spared) // 2]) - 1


def shifts_of(levels: Levels) -> Array:
    return np.asarray(STEPS[list(levels)])


def files_of(claims: Iterable[Claim]) -> set[str]:
    return {claim.file for claim in claims}


def rivals(claim: Claim, others: Sequence[Claim]) -> list[Claim]:
    """Those that contradict it: a break must be clearly further from the pose than a hold."""
    is_break = claim.state == "broken"
    opposite = (one for one in others if one.seen and (one.state == "broken") != is_break)
    return [one for one in opposite if not (_apart(one, claim) if is_break else _apart(claim, one))]


def _apart(hold: Claim, drop: Claim) -> bool:
    return drop.met(hold.needs[0] + CLEAR - 1)


def read_claims(
    file: str, card: str, label: State | list[Stretch], trace: Trace, grace: float
) -> Iterator[Claim]:
    stretches = labelled_stretches(trace, label)
    if not stretches:  # They all lie outside the clip.
        yield Claim(file, card, "held", False, np.full((1, trace.spared.shape[1]), -NEVER))
    for start, end, state in [*stretches, *_drops(stretches)]:
        rows = (break_rows if state == "broken" else hold_rows)(trace, start, end)
        spared, held = _SHIFTS[trace.spared[rows]], _SHIFTS[trace.held[rows]]
        visible = trace.visible(rows)
        seen = bool(visible.mean() >= 0.5)
        if state == "broken":
            yield Claim(file, card, state, seen, spared[visible] if seen else spared)
            continue
        unmet = np.maximum(spared, np.where((held < NEVER) & (state == "held"), held, spared))
        usual = np.sort(unmet, axis=0)[len(unmet) // 2]
        needs = np.maximum(usual, lasting(spared, grace))[None]
        yield Claim(file, card, state, seen and state == "held", needs)


def _drops(stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    """The moments at which a break that follows a hold must have been noticed."""
    marks = mark_clip("", "", stretches, [])
    falls = {mark.end for mark in marks if mark.figure == "drops_on_time"}
    for start, end, state in stretches:
        if state == "broken" and start in falls:
            yield Stretch(start + _DUE[0], min(start + _DUE[1], end), state)
