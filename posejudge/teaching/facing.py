"""Whoever is turned from the camera shows part of a reach forwards as a reach to the side."""

from __future__ import annotations

import numpy as np

from posejudge.rules.figure import Figure
from posejudge.rules.measures import trunk_turn

_TURNED = 18.0  # Degrees from square on.
_LEAK = 0.35


def may_be_forwards(figure: Figure, sideways: float, forwards: float) -> bool:
    turned = np.median(trunk_turn(figure).value) > _TURNED
    return bool(turned and abs(forwards) > _LEAK * abs(sideways))
