"""The thresholds that the host's own cards had before a slider first moved them.

A slider writes over them in the rules file, so Reset has only this to go back to.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, FiniteFloat

from posejudge.errors import OutputError, RulesError
from posejudge.rules.card import Condition
from posejudge.support.atomic import retry_if_open, write_whole
from posejudge.support.documents import read_document

_MAX_BYTES = 2_000_000


class Thresholds(BaseModel):
    #: What was measured. They mean nothing to a condition that has been rewritten since.
    of: str
    enter: FiniteFloat
    stay: FiniteFloat

    @classmethod
    def now(cls, condition: Condition) -> Thresholds:
        of = " ".join([condition.measure, *condition.points, condition.want])
        return cls(of=of, enter=condition.enter, stay=condition.stay)


#: By card and condition.
ByCard = dict[str, dict[str, Thresholds]]


class _File(BaseModel):
    version: int = 1
    cards: ByCard = {}


class TaughtThresholds:
    def __init__(self, rules: Path) -> None:
        self.path = rules.with_name(f"{rules.stem}.taught.json")

    def read(self) -> ByCard:
        """Without the file, the thresholds of today count as the first."""
        with suppress(RulesError):
            return read_document(self.path, _File, _MAX_BYTES, RulesError).cards
        return {}

    def write(self, cards: ByCard) -> None:
        if cards == self.read():
            return
        if self.path.exists() and not self._is_readable():
            try:
                retry_if_open(self.path.replace, f"{self.path}.damaged")
            except OSError as error:
                raise OutputError.of(self.path, error) from None
        write_whole(self.path, _File(cards=cards).model_dump_json().encode())

    def _is_readable(self) -> bool:
        with suppress(RulesError):
            return bool(read_document(self.path, _File, _MAX_BYTES, RulesError))
        return False
