"""Compares the judge's timelines with labels. docs/accuracy.md defines each figure."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from posejudge.referee.verdict import State, Stretch

FIGURES = (
    "holds_kept", "breaks_caught", "drops_on_time", "unseen_spared",
    "held_agreement", "broken_agreement",
)  # fmt: skip

_LASTING = 0.4
LONG_ENOUGH = 1.0
FOLLOWS_WITHIN = 2.0
_GIVE_OR_TAKE = 0.3
EPSILON = 1e-6


@dataclass(frozen=True)
class Mark:
    """One label's share of one figure."""

    figure: str
    file: str
    card: str
    start: float
    end: float
    #: From 0 to 1.
    score: float
    #: What the judge said instead.
    note: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "score", float(self.score))  # Yes and no are 1 and 0.


def mark_photo(file: str, card: str, label: State, judged: State) -> Iterator[Mark]:
    if label == "unseen":
        yield Mark("unseen_spared", file, card, 0, 0, judged != "broken", f"called {judged}")
    else:
        yield Mark(f"{label}_agreement", file, card, 0, 0, judged == label, f"called {judged}")


def mark_clip(
    file: str, card: str, labels: Sequence[Stretch], timeline: Sequence[Stretch]
) -> Iterator[Mark]:
    for label in labels:
        start, end, state = label
        inside = _within(timeline, start, end)
        breaks = _lasting_breaks(inside)
        note = f"broken from {breaks[0]:.2f} s" if breaks else "no lasting break"
        if state == "unseen":
            yield Mark("unseen_spared", file, card, start, end, not breaks, note)
            continue
        if end - start >= LONG_ENOUGH - EPSILON:
            figure = "holds_kept" if state == "held" else "breaks_caught"
            yield Mark(figure, file, card, start, end, bool(breaks) == (state == "broken"), note)
        if end > start:
            shares = {
                seen: sum(b - a for a, b, other in inside if other == seen) / (end - start)
                for seen in ("held", "broken", "unseen")
            }
            note = ", ".join(f"{seen} {share:.0%}" for seen, share in shares.items() if share)
            yield Mark(f"{state}_agreement", file, card, start, end, shares[state], note)
    for hold, after in pairwise(sorted(labels)):
        if _is_drop(hold, after):
            calls = _lasting_breaks(timeline, after=hold.start)
            low, high = hold.end - _GIVE_OR_TAKE, after.start + _GIVE_OR_TAKE
            on_time = bool(calls) and low - EPSILON <= calls[0] <= high + EPSILON
            note = f"called at {calls[0]:.2f} s" if calls else "never called"
            yield Mark("drops_on_time", file, card, hold.end, after.start, on_time, note)


def summarise(
    marks: Iterable[Mark], figures: Sequence[str] = FIGURES
) -> dict[str, tuple[float | None, int]]:
    """Each figure's share, or None if nothing counts towards it, and its number of labels."""
    scores: dict[str, list[float]] = {figure: [] for figure in figures}
    for mark in marks:
        if mark.figure in scores:
            scores[mark.figure].append(mark.score)
    return {
        name: (sum(each) / len(each) if each else None, len(each)) for name, each in scores.items()
    }


def misses(marks: Iterable[Mark]) -> list[Mark]:
    """Wrong discards first. A stretch misses on agreement if under half of its time agrees."""
    missed = [mark for mark in marks if mark.figure in FIGURES and mark.score < 0.5]
    return sorted(missed, key=lambda mark: FIGURES.index(mark.figure))


def _is_drop(hold: Stretch, after: Stretch) -> bool:
    return (
        (hold.state, after.state) == ("held", "broken")
        and hold.end - hold.start >= LONG_ENOUGH - EPSILON
        and after.end - after.start > _LASTING + EPSILON
        and after.start - hold.end <= FOLLOWS_WITHIN + EPSILON
    )


def _within(timeline: Sequence[Stretch], start: float, end: float) -> list[Stretch]:
    return [
        Stretch(max(a, start), min(b, end), state)
        for a, b, state in timeline
        if a < end and b > start
    ]


def _lasting_breaks(timeline: Sequence[Stretch], after: float = 0.0) -> list[float]:
    """When each lasting break starts, counting only the time from `after` on."""
    runs = [(max(start, after), end) for start, end, state in timeline if state == "broken"]
    return [start for start, end in runs if end - start > _LASTING + EPSILON]
