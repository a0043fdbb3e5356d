"""The ready check: waits until the Gorilla holds every card, and counts down."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from posejudge.party.live.card_status import waiting_status
from posejudge.party.live.framing import framing
from posejudge.party.live.intake import LiveFrame
from posejudge.referee.turn import Turn
from posejudge.rules.card import Card

COUNTDOWN = 3.0
# A wobble this short does not stop the countdown.
_WOBBLE = 0.5
# Whoever holds no card for this long may be the host, standing at the laptop.
_WRONG_PERSON = 2.5


class ReadyCheck:
    def __init__(self, clashes: Mapping[str, Collection[str]], cards: Sequence[Card]) -> None:
        """`clashes` has every card of the Gorilla's, and `cards` those that have a rule."""
        self._clashes = clashes
        self._turn = Turn(cards, math.inf)
        #: Cards that people judge this turn.
        self.by_table = set(clashes) - {card.id for card in cards}
        self._order = list(clashes)
        self._pinned: list[str] = []
        self._counting_since: float | None = None
        self._all_held_at = -math.inf
        self._any_held_at: float | None = None

    @property
    def resting(self) -> list[str]:
        """Of cards that clash, the host's choice is held, and failing that the Gorilla's."""
        held: list[str] = []
        for card in dict.fromkeys([*self._pinned, *self._order]):
            if not any(other in self._clashes[card] for other in held):
                held.append(card)
        return [card for card in self._clashes if card not in held]

    def hold_instead(self, card: str) -> None:
        self._pinned = [card, *(other for other in self._pinned if other != card)]
        self._counting_since = None

    def hand_over(self, card: str, to_table: bool) -> None:
        if to_table:
            self.by_table.add(card)
        elif card in self._turn.clocks:
            self.by_table.discard(card)

    def doubts_the_person(self, time: float) -> bool:
        """Says yes only once in a while, which gives each person time to show a card."""
        if self._any_held_at is None or time - self._any_held_at < _WRONG_PERSON:
            return False
        self._any_held_at = time
        return True

    def trust_the_person(self) -> None:
        self._any_held_at = math.inf

    def see(self, frame: LiveFrame) -> dict[str, Any]:
        self._turn.judge(frame.pose)
        time, clocks = frame.time, self._turn.clocks
        held = {card for card, clock in clocks.items() if clock.state == "held"}
        self._order.sort(key=lambda card: card not in held)
        if held or self._any_held_at is None:
            self._any_held_at = max(time, self._any_held_at or time)
        resting = self.resting
        wanted = [c for c in self._turn.cards if c.id not in {*resting, *self.by_table}]
        missing = [card for card in wanted if card.id not in held]
        if time - self._all_held_at > _WOBBLE:
            self._counting_since = None
        if wanted and not missing:
            self._all_held_at, self._counting_since = time, self._counting_since or time
        left = None if self._counting_since is None else self._counting_since + COUNTDOWN - time
        return {
            "cards": {card.id: waiting_status(card, clocks[card.id]) for card in wanted},
            "resting": resting,
            "advice": self._advice(frame, missing) if left is None else None,
            "countdown": None if left is None else max(round(left, 2), 0),
            "go": left is not None and left <= 0 and not missing,
        }

    def _advice(self, frame: LiveFrame, missing: list[Card]) -> str | None:
        if not missing:
            return None
        unseen = [card for card in missing if self._turn.clocks[card.id].state == "unseen"]
        needs_feet = any(not card.part.endswith(("head", "hand")) for card in unseen)
        if fix := framing(frame, needs_feet):
            return fix
        return missing[0].instruction
