"""Each labelled stretch judged as a party's turn is. docs/accuracy.md defines the figures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from posejudge.evaluation.metrics import EPSILON, FOLLOWS_WITHIN, LONG_ENOUGH, Mark
from posejudge.pose import Start, TrackedClip
from posejudge.referee.verdict import CardVerdict, Stretch
from posejudge.referee.whole import judge_tracked
from posejudge.rules.rulebook import Preset, Rulebook

#: Each is a share of faults, so a mark of 1 is a miss.
TURN_FIGURES = "wrong_discards", "left_to_people", "missed_drops", "never_held_but_kept"

_RELEASE = _EARLY = 0.6
_NO_FRAME = CardVerdict("unsure", None, "there was no picture", [])


def mark_turns(
    file: str,
    labels: Mapping[str, Sequence[Stretch]],
    tracked: TrackedClip,
    book: Rulebook,
    preset: Preset,
) -> Iterator[Mark]:
    # Cards do not affect one another, so those with the same span are judged in one pass.
    spans: dict[tuple[float, float], list[tuple[str, Stretch]]] = defaultdict(list)
    for card, stretches in labels.items():
        for one in stretches:
            if one.state != "unseen" and one.end - one.start >= LONG_ENOUGH - EPSILON:
                spans[one.start, _judged_until(one, stretches)].append((card, one))
    start = Start(accepted=tracked.start.accepted if tracked.start else {})
    for (begin, end), labelled in spans.items():
        part, cards = replace(tracked, start=start).between(begin, end), [c for c, _ in labelled]
        calls = judge_tracked(part, book.pick(cards), preset).cards if part else {}
        for card, label in labelled:
            yield from mark_turn(file, card, label, end > label.end, calls.get(card, _NO_FRAME))


def mark_turn(
    file: str, card: str, label: Stretch, released: bool, call: CardVerdict
) -> Iterator[Mark]:
    faults = {"never_held_but_kept": call.verdict == "kept"}
    if label.state == "held":
        faults = {
            "wrong_discards": call.at is not None and call.at < label.end - _EARLY - EPSILON,
            "left_to_people": call.verdict == "unsure",
            **({"missed_drops": call.verdict == "kept"} if released else {}),
        }
    when = "" if call.at is None else f" at {call.at:.2f} s"
    note = ": ".join(filter(None, [f"{call.verdict}{when}", call.reason]))
    for figure, fault in faults.items():
        yield Mark(figure, file, card, label.start, label.end, fault, note)


def turn_misses(marks: Sequence[Mark]) -> list[Mark]:
    missed = [mark for mark in marks if mark.figure in TURN_FIGURES and mark.score]
    return sorted(missed, key=lambda mark: TURN_FIGURES.index(mark.figure))


def _judged_until(label: Stretch, stretches: Sequence[Stretch]) -> float:
    releases = (
        after.end
        for after in sorted(stretches)
        if (label.state, after.state) == ("held", "broken")
        and -EPSILON <= after.start - label.end <= FOLLOWS_WITHIN + EPSILON
        and after.end - after.start > _RELEASE + EPSILON
    )
    return next(releases, label.end)
