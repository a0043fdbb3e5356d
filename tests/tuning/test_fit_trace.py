"""The fit's shortcut gives the referee's own timelines."""

from dataclasses import replace

import numpy as np
import pytest

from posejudge.pose import Stop, Track, TrackedClip, View
from posejudge.referee.whole import judge_tracked
from posejudge.tuning.levels import START, at_level
from posejudge.tuning.trace import read_traces
from tests.stick import BOOK, FEET, stick


def restless(random):
    """A foot that wanders and jitters, and is by turns faint, hidden, lost and frozen."""
    poses = []
    for spell in range(24):
        foot, trouble = random.uniform(0, 0.5), random.integers(9)
        for frame in range(12):
            pose = stick(spell * 0.4 + frame / 30, left_foot=foot + random.normal(0, 0.04))
            if trouble < 2:
                pose.heat[FEET] = pose.visibility[FEET] = (0.05, 0.5)[trouble]
            pose.view = {2: View.LOST, 3: View.REPEAT}.get(trouble, View.FOUND)
            poses.append(pose)
    stops = tuple(Stop(time, 0.5) for time in sorted(random.uniform(0, 9.6, 8)))
    return TrackedClip(Track.of(poses), 10.5, frozenset(), stops=stops)


@pytest.mark.parametrize(("seed", "name"), [(0, "normal"), (1, "gentle"), (2, "strict")])
def test_a_trace_gives_the_referee_s_timeline_on_any_level(seed, name):
    random, preset = np.random.default_rng(seed), BOOK.preset(name)
    tracked, cards = restless(random), BOOK.pick("stand-on-right-leg,left-knee-up")
    states = set()
    for card, trace in zip(cards, read_traces(tracked, cards, preset), strict=True):
        for _ in range(12):
            levels = tuple(START + random.integers(-30, 30, len(card.conditions)))
            moved = replace(card, conditions=tuple(map(at_level, card.conditions, levels)))
            timeline = judge_tracked(tracked, [moved], preset).cards[card.id].timeline
            assert trace.timeline(levels) == timeline
            states |= {stretch.state for stretch in timeline}
    assert states == {"held", "broken", "unseen"}
