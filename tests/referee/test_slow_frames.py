"""From 2 to 60 frames a second, and with stalls, a verdict is right or unsure."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import posejudge
from posejudge.pose import Stop, Track, TrackedClip
from posejudge.referee.whole import judge_tracked
from tests.clips import LEG, SAMPLES, labelled
from tests.stick import BOOK, on_one_leg, stick

RATES = st.sampled_from([2, 2.5, 3, 4, 5, 6, 8, 10, 15, 30, 60])
WOBBLE = next(clip for clip in labelled(SAMPLES) if clip["file"] == "wobble.mp4")


def verdict(times, down, stamps=None, **facts):
    """The foot is on the floor between the two times of `down`."""
    poses = [stick(0, 0 if down[0] <= time < down[1] else 0.6) for time in times]
    track = replace(Track.of(poses), time=np.array(times if stamps is None else stamps))
    tracked = TrackedClip(track, track.time[-1] + 0.03, frozenset(), **facts)
    return judge_tracked(tracked, BOOK.pick(LEG), BOOK.preset("normal")).cards[LEG]


@given(RATES, st.floats(2, 3), st.floats(0, 0.6), st.floats(1.8, 3.2))
def test_a_wobble_never_drops_a_card(fps, began, stall, stalled_at):
    times = [t for t in np.arange(0, 6, 1 / fps) if not stalled_at < t < stalled_at + stall]
    assert verdict(times, (began, began + 0.2)).verdict != "dropped"


@given(RATES, st.floats(2, 3), st.floats(0.55, 3))
def test_a_drop_is_never_kept(fps, began, seconds):
    result = verdict(np.arange(0, 6, 1 / fps), (began, began + seconds))
    assert result.verdict == "dropped" or (result.verdict == "unsure" and seconds < 0.4 + 2 / fps)


@given(RATES)
def test_a_steady_hold_is_kept(fps):
    assert verdict(np.arange(0, 6, 1 / fps), (9, 9)).verdict == "kept"


def test_the_last_frame_alone_drops_nothing():
    assert verdict(np.arange(0, 6, 0.5), (5.4, 9)).verdict != "dropped"


@pytest.mark.parametrize("together", [3, 6, 10, 14])
def test_frames_that_come_in_bursts_still_show_a_drop(together):
    times = np.arange(180) / 30
    stamps = [(n // together + 1) * together / 30 + n % together / 1000 for n in range(180)]
    assert verdict(times, (3, 9), stamps).at == pytest.approx(3, abs=2 * together / 30)
    assert verdict(times, (9, 9), stamps).verdict == "kept"


def test_a_turn_of_version_1_keeps_its_call():
    times = np.arange(0, 6, 0.5)
    assert verdict(times, (2.9, 3.1), slow_frames_count=True).verdict == "dropped"


@pytest.fixture(scope="module")
def wobble(tmp_path_factory):
    from posejudge.turns.reading import SavedTurn

    saved = tmp_path_factory.mktemp("wobble") / "turn"
    posejudge.judge(SAMPLES / WOBBLE["file"], WOBBLE["cards"], save=saved)
    return SavedTurn.open(saved).seen()


def test_the_sample_s_wobble_survives_any_phase_and_any_stall(wobble):
    times, cards = wobble.track.time, BOOK.pick(WOBBLE["cards"])
    phases = [slice(phase, None, 15) for phase in range(15)]
    stalls = [(times <= time) | (times > time + 0.3) for time in times]
    for frames in [*phases, *stalls]:
        part = replace(wobble, track=wobble.track[frames])
        assert judge_tracked(part, cards, BOOK.preset("normal")).discard == []


@pytest.mark.parametrize(("doing", "reason"), [("unseen", "both feet"), ("lost", "hidden")])
def test_slow_frames_are_not_blamed_for_what_was_out_of_sight(doing, reason):
    assert reason in on_one_leg([(1, "held"), (4, doing)], fps=5).reason


def test_a_forgiven_frame_does_not_join_one_after_the_stop():
    times = [*np.arange(0, 2.01, 0.04), *np.arange(2.19, 4, 0.03)]
    assert verdict(times, (1.9, 2.44), stops=(Stop(2.12, 2),)).verdict != "dropped"
