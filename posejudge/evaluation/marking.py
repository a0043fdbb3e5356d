"""A host's rulings and marks, as labelled stretches."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from posejudge.pose import Stop
from posejudge.referee.verdict import CardVerdict, State, Stretch
from posejudge.turns.folder import Mark

# Nobody can say to the frame when a position is lost, so its edge is left with no label.
_EDGE = 0.15
# A host who points at a missed drop vouches for at least this long.
_MISSED_FOR = 1.0
_SHORTEST = 0.01


def painted(
    labels: Iterable[Stretch], start: float, end: float, state: State | None
) -> list[Stretch]:
    """The labels with one stretch laid over them. None rubs it out."""
    pieces = [Stretch(start, end, state)] if state else []
    for one in labels:
        pieces += [one._replace(end=min(one.end, start)), one._replace(start=max(one.start, end))]
    joined: list[Stretch] = []
    for one in sorted(piece for piece in pieces if piece.end - piece.start >= _SHORTEST):
        if joined and joined[-1].state == one.state and one.start - joined[-1].end < _SHORTEST:
            joined[-1] = joined[-1]._replace(end=one.end)
        else:
            joined.append(one)
    return joined


def marked(marks: Iterable[Mark], start: float, end: float, state: State | None) -> list[Mark]:
    """The marks with one more laid over them. Unlike a label, a mark of None is kept."""
    pieces: list[Mark] = [(start, end, state)]
    for a, b, own in marks:
        pieces += [(a, min(b, start), own), (max(a, end), b, own)]
    return sorted((one for one in pieces if one[1] - one[0] >= _SHORTEST), key=lambda one: one[0])


def differences(labels: Sequence[Stretch], wanted: Sequence[Stretch]) -> list[Mark]:
    """The marks that turn these labels into the wanted ones. Rounding is no difference."""

    def state_at(stretches: Sequence[Stretch], time: float) -> State | None:
        return next((one.state for one in stretches if one.start <= time < one.end), None)

    edges = sorted({edge for one in [*labels, *wanted] for edge in one[:2]})
    return [
        (a, b, state_at(wanted, a))
        for a, b in pairwise(edges)
        if b - a >= _SHORTEST and state_at(labels, a) != state_at(wanted, a)
    ]


def implied(
    call: CardVerdict, dropped: bool, at: float | None, stops: Sequence[Stop], end: float
) -> list[Stretch]:
    """What a ruling on a call says about the turn, and no more. `end` is the host's.

    It says nothing of what the camera could not see, nor of the moments before a stop.
    """
    labels = [one for one in call.timeline if one.state == "held"]
    if call.at is not None and call.at < end:
        regained = min((one.start for one in labels if one.start > call.at), default=end)
        labels = painted(labels, call.at - _EDGE * dropped, float("inf"), None)
        for one in call.timeline:
            if one.state == "broken" and call.at <= one.start < regained:
                labels = painted(labels, one.start, one.end, "broken" if dropped else "held")
    elif dropped:
        labels = [] if at is None else [Stretch(at, at + _MISSED_FOR, "broken")]
    elif call.verdict == "unsure":
        labels = []
    for stop in [] if dropped else stops:
        labels = painted(labels, stop.time - stop.forgiving, stop.time, None)
    return painted(labels, end, float("inf"), None)
