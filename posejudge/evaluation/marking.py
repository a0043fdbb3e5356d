"""A host's rulings and marks, as labelled stretches."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from posejudge.pose import Stop
from posejudge.referee.verdict import CardVerdict, State, Stretch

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
