"""What is known of a go that is no move: its clock, and the calls that ended it."""

from __future__ import annotations

from pydantic import BaseModel, ValidationError

from posejudge.games.goes import Go
from posejudge.party.live.mime import Report


class GoNotes(BaseModel):
    #: The take and the cards that `seconds` is of.
    go_take: int = 0
    held: list[str] = []
    seconds: float = 0
    report: Report | None = None

    @classmethod
    def read(cls, text: str | None) -> GoNotes:
        """Notes that cannot be read cost a few seconds, and not the game."""
        try:
            return cls.model_validate_json(text or "{}")
        except ValidationError:
            return cls()

    def seconds_of(self, go: Go) -> float:
        """For how long its newest card has been held."""
        noted = self.seconds if (self.go_take, self.held) == (go.take, go.held) else 0
        return max([noted, *go.times[-1:]])
