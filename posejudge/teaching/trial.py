"""Tries a new card on a take, with the real referee."""

from __future__ import annotations

from dataclasses import replace
from typing import get_args

import numpy as np

from posejudge.pose import Track, TrackedClip
from posejudge.referee.verdict import State
from posejudge.referee.whole import judge_tracked
from posejudge.rules.card import Card
from posejudge.rules.format.layers import RulesData
from posejudge.rules.format.parse import build
from posejudge.rules.rulebook import Preset

_AS_WRITTEN = Preset(grace=0, ease=0)


def card_of(table: RulesData) -> Card:
    """Through the reader of rules files, so that what is tried is what will be read."""
    return build([("the new card", {"cards": {"new": {"name": "New", **table}}})]).cards["new"]


def shares(card: Card, take: Track) -> dict[State, float]:
    """The share of the take's time in each state."""
    step = float(np.median(np.diff(take.time))) if len(take) > 1 else 0.0
    tracked = TrackedClip(take, float(take.time[-1]) + step, card.close_ups, len(take) == 1)
    tracked = replace(tracked, slow_frames_count=True)  # Every frame counts for its share.
    timeline = judge_tracked(tracked, [card], _AS_WRITTEN).cards[card.id].timeline
    totals = dict.fromkeys(get_args(State), 0.0)
    for start, end, state in timeline:
        totals[state] += end - start or 1.0  # A photo's one stretch has no length.
    return {state: total / (sum(totals.values()) or 1) for state, total in totals.items()}
