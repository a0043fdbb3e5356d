"""Poses to observations: whether the Gorilla was seen, and each card's shortfalls."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from posejudge.pose import Array, Track, View
from posejudge.referee.gaps import Gaps
from posejudge.referee.states import MET, SPARED, States
from posejudge.rules.card import Card
from posejudge.rules.figure import Figure


@dataclass(frozen=True)
class Observations:
    """Each row lasts until the next. A row whose view is REPEAT begins a time with no picture."""

    times: Array
    views: Array
    #: By card: rows, (to be spared, to be met), conditions. See `States.settle`.
    shortfalls: dict[str, Array]


class Observer:
    """Poses may come one at a time or all at once: the observations are the same."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards, self._gaps, self._begun = cards, Gaps(), False
        self.restart()

    def restart(self) -> None:
        """Every card starts as at the beginning."""
        self._states = {card.id: States(card) for card in self._cards}

    def observe(self, track: Track) -> Observations:
        fresh = track.view != View.REPEAT
        fresh[0] |= not self._begun
        self._begun = True
        steps = map(self._gaps.step, track.time.tolist(), fresh.tolist())
        gaps = [began for began in steps if began is not None]
        times, views = track.time[fresh], track.view[fresh]
        views = np.where(views == View.REPEAT, View.FOUND, views)
        seen = _without_picture(np.concatenate([times, gaps]), self._cards)
        seen.views[: len(times)] = views
        if len(times):
            figure, found = Figure(track), views == View.FOUND
            for card in self._cards:
                shortfalls = card.margins(figure).shortfalls()[fresh]
                settled = self._states[card.id].settle(times, shortfalls)
                seen.shortfalls[card.id][: len(times)][found] = settled[found]
        order = np.argsort(seen.times, kind="stable")
        shortfalls_in_order = {card: rows[order] for card, rows in seen.shortfalls.items()}
        return Observations(seen.times[order], seen.views[order], shortfalls_in_order)

    def finish(self, end: float) -> Observations:
        """One row if the picture stopped before the end, and otherwise none."""
        began = self._gaps.step(end, fresh=True)
        return _without_picture(np.array([] if began is None else [began]), self._cards)


def _without_picture(times: Array, cards: Sequence[Card]) -> Observations:
    shortfalls = {card.id: np.empty((len(times), 2, len(card.conditions))) for card in cards}
    for rows in shortfalls.values():
        rows[:, SPARED], rows[:, MET] = -np.inf, np.inf
    return Observations(times, np.full(len(times), View.REPEAT), shortfalls)
