"""What becomes of each card: the referee's call, up to the host's end and under their rulings."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from posejudge.party.live.mime import Report
from posejudge.party.sessions.turn_notes import HostRuling, Take


class Outcomes:
    """`rule`, `move_end` and `agree` change the take that it was given."""

    def __init__(self, cards: Sequence[str], report: Report, take: Take) -> None:
        self.cards, self.report, self._take = cards, report, take

    @property
    def early_end(self) -> float | None:
        end, length = self._take.end or (None, None)
        return end if length == self.report.seconds else None

    @property
    def dropped(self) -> list[str]:
        return [card for card in self.cards if self.discard(card)]

    @property
    def undecided(self) -> list[str]:
        return [card for card in self.cards if self.discard(card) is None]

    def call(self, card: str) -> str:
        said, end = self.report.cards.get(card), self.early_end
        if said is None:
            return "people"
        if said["verdict"] == "dropped":
            return "after_end" if end is not None and said["at"] >= end else "dropped"
        return (
            "unsure"
            if said["verdict"] == "unsure"
            else "forgiven"
            if "forgiven" in said
            else "held"
        )

    def discard(self, card: str) -> bool | None:
        """None where the referee is unsure, and nobody has said."""
        ruling = self._take.rulings.get(card)
        if ruling and ruling.on == self._dropped_at(card):
            return ruling.discard
        return None if self.call(card) == "unsure" else self.call(card) == "dropped"

    def rule(self, card: str, discard: bool | None) -> None:
        self._take.rulings.pop(card, None)
        if self._take.objection and self._take.objection.card == card:
            self._take.objection = None
        if discard is not None and discard != self.discard(card):
            self._take.rulings[card] = HostRuling(discard=discard, on=self._dropped_at(card))

    def move_end(self, end: float) -> None:
        length = self.report.seconds
        self._take.end = (end, length) if 0 <= end < length else None

    def agree(self, dropped: Collection[str], by_a_person: bool = True) -> None:
        """The clock keeps an unsure card, but that is nobody's ruling on it."""
        self._take.objection = None
        for card in self.cards if by_a_person else ():
            if self.discard(card) != (card in dropped):
                self.rule(card, card in dropped)

    def to_dict(self) -> dict[str, Any]:
        cards = {}
        for card in self.cards:
            call, discard = self.call(card), self.discard(card)
            overturned = call not in ("people", "unsure") and discard != (call == "dropped")
            cards[card] = {"call": call, "discard": discard, "overturned": overturned}
        end = self.report.seconds if self.early_end is None else self.early_end
        return {"cards": cards, "end": end, "dropped": self.dropped, "undecided": self.undecided}

    def _dropped_at(self, card: str) -> float | None:
        at: float | None = self.report.cards.get(card, {}).get("at")
        return at
