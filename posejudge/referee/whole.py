"""Judges a whole recording from its pose track."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from posejudge.pose import Sighting
from posejudge.referee.turn import Turn
from posejudge.referee.verdict import Verdict
from posejudge.rules.card import Card
from posejudge.rules.rulebook import Preset

_BATCH = 2000  # Frames. This bounds the measures' memory, and changes no call.


def judge_sighting(sighting: Sighting, cards: Sequence[Card], preset: Preset) -> Verdict:
    turn = Turn([preset.apply(card) for card in cards], 0 if sighting.is_photo else preset.grace)
    for first in range(0, len(sighting.track), _BATCH):
        turn.judge(sighting.track[first : first + _BATCH])
    return replace(turn.finish(sighting.end), warnings=sighting.warnings)
