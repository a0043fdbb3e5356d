"""Which rows of a trace stand for a label."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from posejudge.pose import Array
from posejudge.referee.verdict import State, Stretch
from posejudge.tuning.trace import Trace

_SAMPLES = 24
_TICK, _MOST_TICKS = 0.04, 15_000


def labelled_stretches(trace: Trace, label: State | list[Stretch]) -> list[Stretch]:
    """The parts that lie within the recording. A photo's label is one moment."""
    if isinstance(label, str):
        return [Stretch(trace.end, trace.end, label)]
    within = ((max(a, trace.times[0]), min(b, trace.end), state) for a, b, state in label)
    return [Stretch(*one) for one in within if one[1] > one[0]]


def break_rows(trace: Trace, start: float, end: float) -> Array:
    return trace.rows(_spread(start, end, _SAMPLES))


def hold_rows(trace: Trace, start: float, end: float) -> Array:
    """Close enough together that no break which outlasts the grace is passed over."""
    return trace.rows(_spread(start, end, int(np.clip((end - start) / _TICK, 1, _MOST_TICKS))))


def lasting(spared: Array, grace: float) -> Array:
    """For each condition, the worst value in `hold_rows` that outlasts the grace."""
    window = min(int(grace / _TICK) + 1, len(spared))
    return np.asarray(sliding_window_view(spared, window, axis=0).min(axis=2).max(axis=0))


def _spread(start: float, end: float, count: int) -> Array:
    return start + (end - start) * (np.arange(count) + 0.5) / count
