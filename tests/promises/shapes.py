"""Comparisons that let a later release add keys."""

from types import UnionType

import pytest

NUMBER = int | float
FIGURES = (
    "holds_kept", "breaks_caught", "drops_on_time", "unseen_spared", "held_agreement",
    "broken_agreement",
)  # fmt: skip
SCORES = {**dict.fromkeys(FIGURES, NUMBER | None), "counts": dict.fromkeys(FIGURES, int)}
STATES = {"held", "broken", "unseen"}


def assert_has(found, promised, where="the answer"):
    """`promised` is a value, a type, a set of choices, or a dict or list of those."""
    if isinstance(promised, dict):
        assert isinstance(found, dict), f"{where} is {found!r}"
        for key, part in promised.items():
            assert key in found, f"{where} has no {key!r}"
            assert_has(found[key], part, f"{where}[{key!r}]")
    elif isinstance(promised, list):
        assert isinstance(found, list) and len(found) == len(promised), f"{where} is {found!r}"
        for index, part in enumerate(promised):
            assert_has(found[index], part, f"{where}[{index}]")
    elif isinstance(promised, type | UnionType):
        assert isinstance(found, promised), f"{where} is {found!r}, not {promised}"
    elif isinstance(promised, set):
        assert found in promised, f"{where} is {found!r}, not one of {promised}"
    elif isinstance(promised, float):
        # Calls are in whole milliseconds, so for them this is exact.
        assert found == pytest.approx(promised, abs=5e-4), f"{where} is {found!r}, not {promised}"
    else:
        assert found == promised, f"{where} is {found!r}, not {promised!r}"


def assert_calls(calls, cards):
    """The `cards` of a verdict, whatever the calls are."""
    assert sorted(calls) == sorted(cards)
    for call in calls.values():
        assert_has(call, {"verdict": {"kept", "dropped", "unsure"}, "timeline": list})
        at, reason = {"kept": (None, None), "dropped": (NUMBER, str), "unsure": (None, str)}[
            call["verdict"]
        ]
        assert_has(call, {"at": at, "reason": reason})
        timeline = call["timeline"]
        assert timeline
        assert_has(timeline, [[NUMBER, NUMBER, STATES]] * len(timeline))
        assert [one[1] for one in timeline[:-1]] == [one[0] for one in timeline[1:]]


def assert_verdict(verdict, cards):
    assert_has(verdict, {"seconds": NUMBER, "frames": int, "discard": list, "cards": dict})
    assert_calls(verdict["cards"], cards)
    dropped = [card for card, call in verdict["cards"].items() if call["verdict"] == "dropped"]
    assert sorted(verdict["discard"]) == sorted(dropped)
