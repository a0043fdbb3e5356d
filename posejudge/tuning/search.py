"""Chooses the rungs: a shift that all cards share, then each condition's own from there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from posejudge.pose import Array
from posejudge.rules.card import Card, Condition
from posejudge.tuning.evidence import Case, Evidence
from posejudge.tuning.ladder import STEPS, Family, Rungs, step

# Costs are in missed drops. A move pays a toll, and then more the further it goes, though ever
# more slowly: a few labels that agree can mend a threshold that is far out.
_TOLL, _PULL = 0.5, 0.45
_SPREAD, _LEAST_SCALE = 0.25, 20
# Labels are blurred by this many steps, which keeps a threshold clear of the nearest of them.
_BLUR_STEPS = 2.5
# The shared shifts that are tried, as the logarithm of a factor on every threshold.
_SHIFTS = sorted(np.arange(-10, 11) * 0.05, key=abs)
_SHARED_BY, _LEAST_GAIN, _SHARED_PULL = 4, 0.25, 10.0

_BLUR = np.exp(-0.5 * ((STEPS[:, None] - STEPS) / _BLUR_STEPS) ** 2) * np.gradient(STEPS)
_BLUR /= _BLUR.sum(axis=1, keepdims=True)


def choose(
    cards: Mapping[Family, Card], cases: Mapping[Family, Sequence[Case]], share: bool = True
) -> dict[Family, Rungs]:
    """`cards` has one card to stand for each family, with labels or without."""
    evidence = {family: Evidence(own) for family, own in cases.items() if own}
    shifts = _SHIFTS if share and len(evidence) >= _SHARED_BY else _SHIFTS[:1]
    tried = [
        {family: _settle(cards[family], own, shift) for family, own in evidence.items()}
        for shift in shifts
    ]
    worth = [
        _shared_gain(np.array([tried[0][family][1] - cost for family, (_, cost) in one.items()]))
        - _SHARED_PULL * shift**2
        for shift, one in zip(shifts, tried, strict=True)
    ]
    best = int(np.argmax(worth))
    return {
        family: tried[best][family][0] if family in evidence else _centre(card, shifts[best])
        for family, card in cards.items()
    }


def _shared_gain(gains: Array) -> float:
    """Nothing unless several families gain, so that one card's labels never move the rest."""
    if (gains > _LEAST_GAIN).sum() < _SHARED_BY:
        return 0.0
    return float(gains.sum() - gains.max())


def _centre(card: Card, shift: float) -> Rungs:
    """Where a shared shift puts each condition. A positive one is looser."""
    rungs = []
    for condition in card.conditions:
        bar = condition.direction * condition.stay / step(condition)
        looser = bar - bar * np.exp(-shift * np.sign(bar))
        rungs.append(int(np.abs(STEPS - looser).argmin()))
    return tuple(rungs)


def _price(condition: Condition, centre: int) -> Array:
    scale = max(abs(condition.stay) / step(condition), _LEAST_SCALE)
    price = _TOLL + _PULL * np.log1p(((STEPS - STEPS[centre]) / (_SPREAD * scale)) ** 2)
    if condition.want == "at most" and condition.enter > 0:
        # No distance or bend is below zero, so such a card could never be held.
        price[STEPS * step(condition) <= -condition.enter] = np.inf
    price[centre] = 0
    return np.asarray(price)


def _settle(card: Card, evidence: Evidence, shift: float) -> tuple[Rungs, float]:
    """Moves whichever condition gains most, until none gains. Returns the rungs and their cost."""
    rungs = _centre(card, shift)
    prices = [_price(*pair) for pair in zip(card.conditions, rungs, strict=True)]
    columns = range(len(rungs))
    for moves_left in range(2 * len(rungs), -1, -1):
        totals = np.array([_BLUR @ evidence.costs(rungs, one) + prices[one] for one in columns])
        gains = totals[columns, rungs] - totals.min(axis=1)
        column = int(gains.argmax())
        if gains[column] < 1e-6 or not moves_left:
            break
        rungs = (*rungs[:column], int(totals[column].argmin()), *rungs[column + 1 :])
    paid = np.array([prices[one][rungs[one]] for one in columns])
    return rungs, float((totals[columns, rungs] - paid).mean() + paid.sum())
