"""One turn: the Gorilla's poses go in, and calls and a verdict come out."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from posejudge.pose import Array, Track, View
from posejudge.referee.gaps import Gaps
from posejudge.referee.grace import GraceClock
from posejudge.referee.states import HELD, UNSEEN, States
from posejudge.referee.verdict import Call, State, Verdict
from posejudge.rules.card import Card
from posejudge.rules.figure import Figure

_NOBODY, _LOST, _FROZEN = -3, -4, -5
_NO_VIEW = {
    _NOBODY: "nobody was found in the picture",
    _LOST: "the Gorilla was hidden or out of the picture",
    _FROZEN: "the picture was frozen",
}


class Turn:
    """Poses may come one at a time or all at once: the calls are the same."""

    def __init__(self, cards: Sequence[Card], grace: float) -> None:
        self.cards = list(cards)
        self.clocks = {card.id: GraceClock(card.id, grace) for card in cards}
        self._states = {card.id: States(card) for card in cards}
        self._gaps = Gaps()
        self._start: float | None = None
        self._frames = 0
        self._announced: set[str] = set()
        #: Each card's last drop that a stop undid.
        self.forgiven: dict[str, Call] = {}

    def judge(self, track: Track) -> list[Call]:
        """Take the next poses, and return the drops that they settle."""
        if len(track) == 0:
            return []
        fresh = track.view != View.REPEAT
        if self._start is None:
            self._start, fresh[0] = float(track.time[0]), True
        self._frames += len(track)
        steps = map(self._gaps.step, track.time.tolist(), fresh.tolist())
        gaps = [began for began in steps if began is not None]
        times, view = track.time[fresh], track.view[fresh]
        moments = np.concatenate([times, gaps])
        order = np.argsort(moments, kind="stable")
        figure = Figure(track)
        for card in self.cards:
            findings = np.full(len(moments), _FROZEN)
            if len(times):
                found = self._states[card.id].find(times, card.margins(figure).of(fresh))
                found[view == View.NOBODY], found[view == View.LOST] = _NOBODY, _LOST
                findings[: len(times)] = found
            if len(moments):
                self._record(card, moments[order].tolist(), findings[order])
        return self._new_calls()

    def interrupt(self, time: float, forgiving: float = 0.0) -> None:
        """Stop the calls at `time`, and undo those of the last `forgiving` seconds.

        The turn may go on afterwards, and every card then starts as at the beginning.
        """
        self._states = {card.id: States(card) for card in self.cards}
        for card, clock in self.clocks.items():
            if undone := clock.forgive(time - forgiving):
                self.forgiven[card] = undone
                self._announced.discard(card)

    def finish(self, end: float) -> Verdict:
        """`end` is when the last frame leaves the screen."""
        if self._start is None:
            end = 0.0
        elif (began := self._gaps.step(end, fresh=True)) is not None:
            for clock in self.clocks.values():
                clock.change(began, "unseen", _NO_VIEW[_FROZEN])
        cards = {card: clock.finish(end) for card, clock in self.clocks.items()}
        return Verdict(round(end - (self._start or 0.0), 3), self._frames, cards)

    def _record(self, card: Card, moments: list[float], findings: Array) -> None:
        clock = self.clocks[card.id]
        for index in [0, *(np.flatnonzero(np.diff(findings)) + 1).tolist()]:
            clock.change(moments[index], *_explain(card, int(findings[index])))
        clock.advance(moments[-1])

    def _new_calls(self) -> list[Call]:
        drops = [clock.drop for clock in self.clocks.values() if clock.drop]
        calls = [call for call in drops if call.card not in self._announced]
        self._announced.update(call.card for call in calls)
        return sorted(calls, key=lambda call: call.at)


def _explain(card: Card, finding: int) -> tuple[State, str]:
    if finding == HELD:
        return "held", ""
    if finding == UNSEEN:
        return "unseen", f"the camera could not see {card.watches}"
    if finding in _NO_VIEW:
        return "unseen", _NO_VIEW[finding]
    return "broken", card.conditions[finding].says
