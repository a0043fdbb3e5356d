from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from posejudge.pose import Track
from posejudge.referee.turn import Turn
from tests.stick import BOOK, on_one_leg, play

OUT_OF_SIGHT = ["unseen", "covered", "lost", "frozen"]


def turns(doings, seconds=None):
    stretch = st.tuples(seconds or st.floats(0.05, 2), st.sampled_from(doings))
    return st.lists(stretch, min_size=1, max_size=6)


ANY_TURN = turns(["held", "broken", *OUT_OF_SIGHT])


@given(turns(["held", *OUT_OF_SIGHT]))
def test_unseen_time_never_causes_a_drop(stretches):
    # Whenever it is out of sight, the stick figure has its foot down.
    assert on_one_leg([(0.5, "held"), *stretches]).verdict != "dropped"


@given(st.floats(0.5, 3), ANY_TURN)
def test_a_dropped_card_stays_dropped(held_for, afterwards):
    turn = [(held_for, "held"), (0.7, "broken")]
    first, longer = on_one_leg(turn), on_one_leg([*turn, *afterwards])
    assert first.verdict == "dropped"
    assert (longer.verdict, longer.at, longer.reason) == (first.verdict, first.at, first.reason)


@given(
    st.lists(
        st.tuples(st.floats(0.5, 1.5), st.sampled_from([0.1, 0.2, 0.7, 1.5])),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from([10, 12, 15, 24, 25, 29.97, 50, 60, 120]),
)
def test_frame_rate_changes_no_verdict(holds_and_breaks, fps):
    turn = [
        one for held, broken in holds_and_breaks for one in ((held, "held"), (broken, "broken"))
    ]
    usual, other = on_one_leg(turn), on_one_leg(turn, fps=fps)
    assert other.verdict == usual.verdict
    assert other.at == (None if usual.at is None else pytest.approx(usual.at, abs=0.15))


@given(ANY_TURN, st.floats(0.4, 3), st.floats(0.5, 1.3), st.floats(0.2, 0.8), st.floats(0.45, 0.55))
def test_picture_size_and_place_change_nothing(stretches, zoom, nearness, x, y):
    size = round(1280 * zoom), round(720 * zoom)
    moved = on_one_leg(
        stretches, size=size, scale=120 * zoom * nearness, at=(x * size[0], y * size[1])
    )
    assert moved == on_one_leg(stretches)


@given(ANY_TURN)
def test_a_timeline_has_no_gaps(stretches):
    timeline = on_one_leg(stretches).timeline
    assert timeline[0].start == 0
    assert timeline[-1].end == pytest.approx(sum(seconds for seconds, _ in stretches), abs=1e-3)
    assert all(a.end == b.start and a.state != b.state for a, b in pairwise(timeline))


@given(ANY_TURN, st.integers(1, 40))
def test_live_and_replay_give_the_same_calls(stretches, batch):
    poses, end = play(stretches)
    cards = BOOK.pick("stand-on-right-leg,left-knee-up")
    live, replay = Turn(cards, 0.4), Turn(cards, 0.4)
    calls = [
        call
        for first in range(0, len(poses), batch)
        for call in live.judge(Track.of(poses[first : first + batch]))
    ]
    assert set(calls) == set(replay.judge(Track.of(poses)))
    assert live.finish(end) == replay.finish(end)
