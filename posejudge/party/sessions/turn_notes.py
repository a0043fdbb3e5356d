"""What is known of a turn that is no move: the calls so far, and what the host has decided."""

from __future__ import annotations

from pydantic import BaseModel, ValidationError

from posejudge.party.live.mime import Report


class HostRuling(BaseModel):
    discard: bool
    #: When the drop that was ruled on began. A ruling does not cover a later one.
    on: float | None = None


class Objection(BaseModel):
    card: str
    #: The player who made it, if it came from a phone.
    by: str | None = None
    #: The seats that decide it, and for those who have, whether to discard. Else the host does.
    voters: list[int] = []
    ballots: dict[int, bool] = {}


class Take(BaseModel):
    """One try at the mime. Taking it again starts another."""

    report: Report | None = None
    rulings: dict[str, HostRuling] = {}
    #: Where the host says that the mime ended, and how long it had run when they said so.
    end: tuple[float, float] | None = None
    #: The timer's seconds, once the host has given more.
    limit: float = 0
    #: What the Gorilla held for each dealt card, whatever is changed afterwards.
    swaps: dict[str, str] | None = None
    objection: Objection | None = None
    #: The cards that have had theirs.
    objected: list[str] = []


class TurnNotes(BaseModel):
    by_table: list[str] = []
    #: Of cards that clash, those that the host chose, the latest first.
    pinned: list[str] = []
    take: Take = Take()

    @classmethod
    def read(cls, text: str | None) -> TurnNotes:
        """Notes that cannot be read cost a decision, and not the game."""
        try:
            return cls.model_validate_json(text or "{}")
        except ValidationError:
            return cls()
