from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from posejudge.evaluation.marking import implied, painted
from posejudge.pose import Stop
from posejudge.referee.verdict import CardVerdict, Stretch

H, B, U = "held", "broken", "unseen"
TIMELINE = [(0, 2, H), (2, 3, U), (3, 4, H), (4, 5, B), (5, 7, H), (7, 10, B)]
STOP = [Stop(10, 2)]


def call(verdict, at=None):
    return CardVerdict(verdict, at, None, [Stretch(*one) for one in TIMELINE])


@pytest.mark.parametrize(
    ("called", "dropped", "at", "end", "labels"),
    [
        (call("dropped", 4), False, None, 10, [(0, 2, H), (3, 5, H)]),
        (call("dropped", 4), True, None, 10, [(0, 2, H), (3, 3.85, H), (4, 5, B)]),
        (call("dropped", 7), False, None, 10, [(0, 2, H), (3, 4, H), (5, 8, H)]),
        (call("dropped", 4), False, None, 3.5, [(0, 2, H), (3, 3.5, H)]),
        (call("kept"), False, None, 10, [(0, 2, H), (3, 4, H), (5, 7, H)]),
        (call("kept"), True, 5.5, 10, [(5.5, 6.5, B)]),
        (call("kept"), True, None, 10, []),
        (call("unsure"), False, None, 10, []),
    ],
)
def test_a_ruling_labels_only_what_it_vouches_for(called, dropped, at, end, labels):
    assert implied(called, dropped, at, STOP, end) == labels


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(1, 9), st.sampled_from([H, B, None]))))
def test_the_last_mark_on_each_moment_stands(marks):
    labels, seconds = [], {}
    for start, length, state in marks:
        labels = painted(labels, start, start + length, state)
        seconds.update(dict.fromkeys(range(start, start + length), state))
    assert {t: one.state for one in labels for t in range(one.start, one.end)} == {
        time: state for time, state in seconds.items() if state
    }
    assert all(
        a.end <= b.start and (a.end, a.state) != (b.start, b.state) for a, b in pairwise(labels)
    )
