"""What a fit found, for a rules file and for a person."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, Literal

from posejudge.rules.format.layers import RulesData

#: Only the first two change anything.
FitOutcome = Literal["improved", "unchecked", "too_few", "no_gain"]
#: Each figure's share and its number of labels, as `figures.summarise` gives them.
Shares = dict[str, tuple[float | None, int]]


@dataclass(frozen=True)
class Thresholds:
    enter: float
    stay: float


@dataclass(frozen=True)
class Change:
    card: str
    condition: str
    says: str
    before: Thresholds
    after: Thresholds
    looser: bool


@dataclass(frozen=True)
class Fit:
    outcome: FitOutcome
    #: The clips and photos that had a label to learn from.
    turns: int
    changes: tuple[Change, ...] = ()
    #: The figures on turns that the fit did not see, or None if there are too few to tell.
    before: Shares | None = None
    after: Shares | None = None

    @property
    def tables(self) -> RulesData:
        """What moved, as the tables of a rules file."""
        cards: RulesData = {}
        for change in self.changes:
            table = cards.setdefault(change.card, {"conditions": {}})
            table["conditions"][change.condition] = asdict(change.after)
        return {"cards": cards} if cards else {}

    @property
    def message(self) -> str:
        turns = _counted(self.turns, "labelled turn")
        cards = _counted(len({change.card for change in self.changes}), "card")
        return {
            "improved": f"Tuned {cards} from {turns}. "
            "The referee did better on turns that were kept back as a check.",
            "unchecked": f"Tuned {cards} that several turns plainly disagreed with. "
            "There are too few other turns to tell how much that helps.",
            "too_few": f"Nothing was changed: {turns} {'is' if self.turns == 1 else 'are'} too few "
            "to tell. Five that disagree with the referee about one card are enough.",
            "no_gain": "Nothing was changed: no other thresholds did better on turns that were "
            f"kept back as a check, out of {turns}.",
        }[self.outcome]

    def to_dict(self) -> dict[str, Any]:
        return {
            "outcome": self.outcome,
            "message": self.message,
            "turns": self.turns,
            "changes": [asdict(change) for change in self.changes],
            "before": _figures(self.before),
            "after": _figures(self.after),
        }


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _figures(summary: Shares | None) -> dict[str, Any] | None:
    if summary is None:
        return None
    shares = {figure: share for figure, (share, _) in summary.items()}
    return {**shares, "counts": {figure: count for figure, (_, count) in summary.items()}}
