"""Judges a whole recording from its pose track."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from posejudge.pose import Sighting
from posejudge.referee.turn import Turn
from posejudge.referee.verdict import Verdict
from posejudge.rules.card import Card
from posejudge.rules.rulebook import Preset

_BATCH = 2000  # Frames. This bounds the measures' memory, and changes no call.


def judge_sighting(sighting: Sighting, cards: Sequence[Card], preset: Preset) -> Verdict:
    verdict = play_through(sighting, cards, preset).finish(sighting.end)
    return replace(verdict, warnings=sighting.warnings)


def play_through(sighting: Sighting, cards: Sequence[Card], preset: Preset) -> Turn:
    """The turn, once it has had every frame and every stop in the order that they came."""
    turn = Turn([preset.apply(card) for card in cards], 0 if sighting.is_photo else preset.grace)
    track, done = sighting.track, 0
    for stop in [*sighting.stops, None]:
        until = int(np.searchsorted(track.time, stop.time, "right")) if stop else len(track)
        for first in range(done, until, _BATCH):
            turn.judge(track[first : min(first + _BATCH, until)])
        done = max(done, until)
        if stop:
            turn.interrupt(*stop)
    return turn
