"""Chooses the levels: a shift that all cards share, then each condition's own from there."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from posejudge.pose import Array
from posejudge.rules.card import Card, Condition
from posejudge.tuning.costs import Case, Costs
from posejudge.tuning.levels import STEPS, Family, Levels, step

# Costs are in missed drops. A move pays a toll, and then more the further it goes, though ever
# more slowly: a few labels that agree can mend a threshold that is far out.
_TOLL, _PULL = 1.0, 0.3
_SPREAD, _LEAST_SCALE = 0.25, 20
# Labels are blurred by this many steps, which keeps a threshold clear of the nearest of them.
_BLUR_STEPS = 2.5
# The shared shifts that are tried, as the logarithm of a factor on every threshold.
_SHIFTS = np.arange(-24, 25) * 0.025
_SHARED_PULL = 5.0
# Past this cost, a family's say in the shared shift grows only slowly.
_LOUD = 3.0
# A shared shift moves cards that nobody labelled, so it errs on the loose side of the likely ones.
_LENIENCE = 0.7
# It must help this many families, and this many clips besides those of the one that it helps most.
_SHARED_FAMILIES, _SHARED_CLIPS, _HELPED = 4, 5, 0.2

_BLUR = np.exp(-0.5 * ((STEPS[:, None] - STEPS) / _BLUR_STEPS) ** 2) * np.gradient(STEPS)
_BLUR /= _BLUR.sum(axis=1, keepdims=True)


def choose(
    cards: Mapping[Family, Card], cases: Mapping[Family, Sequence[Case]], share: bool = True
) -> dict[Family, Levels]:
    """`cards` has one card to stand for each family, with labels or without."""
    evidence = {family: Costs(own) for family, own in cases.items() if own}
    shift = _shared_shift(cards, evidence) if share else 0.0
    return {
        family: _settle(card, evidence[family], shift)
        if family in evidence
        else _centre(card, shift)
        for family, card in cards.items()
    }


def _shared_shift(cards: Mapping[Family, Card], evidence: Mapping[Family, Costs]) -> float:
    """Zero unless several families want it, so that one card's labels never move the rest."""
    if len(evidence) < _SHARED_FAMILIES:
        return 0.0
    by_clip = [
        np.array([own.by_clip(_centre(cards[family], shift)) for shift in _SHIFTS])
        for family, own in evidence.items()
    ]
    costs = np.array([own.sum(axis=1) for own in by_clip])
    cost = _LOUD * np.log1p((costs - costs.min(axis=1, keepdims=True)) / _LOUD).sum(axis=0)
    total = cost + _SHARED_PULL * _SHIFTS**2
    if min(cost[0], cost[-1]) < cost.min() + _TOLL:
        # No label says how far is too far, as when all are holds: go no further than they need.
        best = int(total.argmin())
    else:
        odds = np.exp(total.min() - total).cumsum()
        best = int(np.searchsorted(odds, _LENIENCE * odds[-1]))
    gains = [own[len(_SHIFTS) // 2] - own[best] for own in by_clip]
    return float(_SHIFTS[best]) if _widely_wanted(gains) else 0.0


def _widely_wanted(gains: Sequence[Array]) -> bool:
    """`gains` has each family's by clip. The case must stand without the family that gains most."""
    others = sorted(gains, key=lambda own: float(own.sum()))[:-1]
    helped = [int((own > _HELPED).sum()) for own in others if own.sum() > _HELPED]
    return (
        len(helped) + 1 >= _SHARED_FAMILIES
        and sum(helped) >= _SHARED_CLIPS
        and np.concatenate(others).sum() >= _TOLL
    )


def _centre(card: Card, shift: float) -> Levels:
    """Where a shared shift puts each condition. A positive one is looser."""
    levels = []
    for condition in card.conditions:
        bar = condition.direction * condition.stay / step(condition)
        looser = bar - bar * np.exp(-shift * np.sign(bar))
        levels.append(int(np.abs(STEPS - looser).argmin()))
    return tuple(levels)


def _price(condition: Condition, centre: int) -> Array:
    scale = max(abs(condition.stay) / step(condition), _LEAST_SCALE)
    price = _TOLL + _PULL * np.log1p(((STEPS - STEPS[centre]) / (_SPREAD * scale)) ** 2)
    if condition.want == "at most" and condition.enter > 0:
        # No distance or bend is below zero, so such a card could never be held.
        price[STEPS * step(condition) <= -condition.enter] = np.inf
    price[centre] = 0
    return np.asarray(price)


def _settle(card: Card, evidence: Costs, shift: float) -> Levels:
    """Moves whichever condition gains most, until none gains."""
    levels = _centre(card, shift)
    prices = [_price(*pair) for pair in zip(card.conditions, levels, strict=True)]
    columns = range(len(levels))
    for _ in range(3 * len(levels)):
        totals = np.array([_BLUR @ evidence.costs(levels, one) + prices[one] for one in columns])
        gains = totals[columns, levels] - totals.min(axis=1)
        column = int(gains.argmax())
        if gains[column] < 1e-6:
            break
        levels = (*levels[:column], int(totals[column].argmin()), *levels[column + 1 :])
    return levels
