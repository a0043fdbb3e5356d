"""What the labels of one family of cards would cost on each level."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from posejudge.evaluation.metrics import Mark, mark_clip, mark_photo
from posejudge.pose import Array
from posejudge.referee.verdict import State, Stretch
from posejudge.tuning.claims import Claim
from posejudge.tuning.levels import START, STEPS, Levels
from posejudge.tuning.sampling import break_rows, hold_rows, labelled_stretches, lasting
from posejudge.tuning.trace import Trace

#: A missed drop costs 1.
WRONG_DISCARD = 4.0
# A hold's cost is split between being dropped, its time called broken, and its time not held.
_DROPPED, _BROKEN, _NOT_HELD = 0.3, 0.3, 0.4
# Any one label may be a slip, so the worst clip that was already misjudged is mostly excused.
_EXCUSED = 0.95
_LEVELS = len(STEPS)


@dataclass(frozen=True)
class Case:
    """One card's labels in one clip or photo."""

    clip: int
    file: str
    group: str
    card: str
    label: State | list[Stretch]
    trace: Trace
    #: Conditions, levels: the cost of the holds. Each condition answers for itself, so that two
    #: which are both too strict can be loosened one at a time.
    holds: Array
    #: Samples, conditions: `Trace.spared` at moments labelled broken. Together they weigh 1.
    breaks: Array
    claims: tuple[Claim, ...]

    def marks(self, levels: Levels) -> Iterator[Mark]:
        timeline = self.trace.timeline(levels)
        if isinstance(self.label, str):
            return mark_photo(self.file, self.card, self.label, timeline[0].state)
        return mark_clip(self.file, self.card, self.label, timeline)

    def cost(self, levels: Levels) -> float:
        missed = (self.breaks <= levels).all(axis=1).mean() if len(self.breaks) else 0
        return float(missed + min(self.holds[range(len(levels)), levels].sum(), WRONG_DISCARD))


def weigh(trace: Trace, label: State | list[Stretch], grace: float) -> tuple[Array, Array]:
    """A case's `holds` and `breaks`. A clip counts once, however long or often it is labelled."""
    stretches = labelled_stretches(trace, label)
    counts = Counter(state for _, _, state in stretches)
    holds = np.zeros((trace.spared.shape[1], _LEVELS), np.float32)
    breaks = [trace.spared[:0]]
    for start, end, state in stretches:
        if state == "broken":
            rows = break_rows(trace, start, end)
            # A limb out of sight says nothing about the threshold, though a far stricter one
            # would outrun its doubt. So it is a miss on every level, and asks for no move.
            breaks.append(np.where(trace.visible(rows)[:, None], trace.spared[rows], 0))
            continue
        rows = hold_rows(trace, start, end)
        spared = trace.spared[rows]
        dropped = _share_above(lasting(spared, grace)[None])
        cost = _DROPPED * dropped + _BROKEN * _share_above(spared)
        if state == "held":
            unmet = _share_above(np.maximum(spared, trace.held[rows]))
            cost += _NOT_HELD * (unmet - unmet[:, -1:])  # No threshold mends what was not seen.
        holds += WRONG_DISCARD * cost / (counts["held"] + counts["unseen"])
    return holds, np.concatenate(breaks)


def _share_above(firsts: Array) -> Array:
    """Conditions, levels: the share of rows whose first good level is a later one."""
    counts = np.stack([np.bincount(column, minlength=_LEVELS + 1) for column in firsts.T])
    return np.asarray(1 - counts.cumsum(axis=1)[:, :_LEVELS] / len(firsts))


class Costs:
    """The cases of one family, added up by clip. There must be at least one."""

    def __init__(self, cases: Sequence[Case]) -> None:
        _, clips = np.unique([case.clip for case in cases], return_inverse=True)
        self._clips = int(clips.max()) + 1
        self._holds = np.zeros((len(cases[0].holds), self._clips, _LEVELS))
        for clip, case in zip(clips, cases, strict=True):
            self._holds[:, clip] += case.holds
        sizes = np.array([len(case.breaks) for case in cases])
        self._breaks = np.concatenate([case.breaks for case in cases])
        self._owners = np.repeat(clips, sizes)
        self._weights = np.repeat(1 / np.maximum(sizes, 1), sizes)
        self._at_start = self.by_clip((START,) * len(self._holds))

    def by_clip(self, levels: Levels) -> Array:
        missed = (self._breaks <= levels).all(axis=1)
        drops = np.bincount(self._owners[missed], self._weights[missed], self._clips)
        return np.asarray(drops + self._holds[range(len(levels)), :, levels].sum(axis=0))

    def costs(self, levels: Levels, column: int) -> Array:
        """The cost of each level of one condition, with the others on `levels`."""
        table = self._table(levels, column)
        excused = np.minimum(table, self._at_start[:, None]).max(axis=0)
        return np.asarray(table.sum(axis=0) - _EXCUSED * excused)

    def _table(self, levels: Levels, column: int) -> Array:
        others = [other for other in range(len(levels)) if other != column]
        table = self._holds[column] + sum(self._holds[c, :, levels[c], None] for c in others)
        open_ = (self._breaks[:, others] <= np.array(levels)[others]).all(axis=1)
        cells = self._owners[open_] * (_LEVELS + 1) + self._breaks[open_, column]
        missed = np.bincount(cells, self._weights[open_], self._clips * (_LEVELS + 1))
        return np.asarray(table + missed.reshape(self._clips, -1).cumsum(axis=1)[:, :_LEVELS])
