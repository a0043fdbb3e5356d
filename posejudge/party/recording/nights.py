"""A data folder's nights, and the plan of each one's film. Reading them changes nothing."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from posejudge.errors import TurnError
from posejudge.highlights.night import Night, night_on, nights_of
from posejudge.highlights.plan import Cut, Plan, plan_for
from posejudge.party.settings import wishes
from posejudge.party.storage import scores
from posejudge.support.documents import Form, read_document
from posejudge.turns.library import Entry, Library

CUTS_FILE_NAME = "film.json"
_MAX_BYTES = 10_000_000


class StoredCuts(BaseModel):
    version: int = 1
    #: By the night's date.
    nights: dict[str, Cut] = {}


@dataclass(frozen=True)
class Nights:
    library: Path
    entries: list[Entry]
    scores: scores.StoredScores
    wishes: wishes.StoredWishes
    cuts: StoredCuts

    @classmethod
    def read(cls, folder: Path) -> Nights:
        """For a program beside the party's own, which may be running."""

        def stored(name: str, form: type[Form]) -> Form:
            path = folder / name
            return read_document(path, form, _MAX_BYTES, TurnError) if path.exists() else form()

        return cls(
            folder / "turns",
            Library(folder / "turns").entries(),
            stored(scores.FILE_NAME, scores.StoredScores),
            stored(wishes.FILE_NAME, wishes.StoredWishes),
            stored(CUTS_FILE_NAME, StoredCuts),
        )

    @property
    def dates(self) -> list[str]:
        """The latest first."""
        return nights_of(self.entries, self.scores.turns, self.scores.games)

    @property
    def latest_filmed(self) -> str | None:
        return next(iter(nights_of(self.entries, (), ())), None)

    def night(self, date: str) -> Night:
        return night_on(date, self.entries, self.scores.turns, self.scores.games)

    def cut(self, date: str) -> Cut:
        return self.cuts.nights.get(date, Cut())

    def monkeys(self, night: Night) -> dict[str, int]:
        """Those that the players last had at the table, unless they have chosen since."""
        usual = dict(zip(night.people, self.wishes.monkeys(night.people), strict=True))
        last = {one.name: one.monkey for game in night.games for one in game.places}
        chosen = {name: self.wishes.of(name).monkey for name in night.people}
        return {
            name: next(
                fur for fur in (chosen[name], last.get(name), usual[name]) if fur is not None
            )
            for name in night.people
        }

    def is_willing(self, name: str) -> bool:
        return self.wishes.of(name).recorded

    def plan(self, night: Night) -> Plan:
        return plan_for(
            night, self.library, self.cut(night.date), self.monkeys(night), self.is_willing
        )
