"""The See cards that a new game is dealt from, and how often each has come up tonight."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime

from pydantic import BaseModel

from posejudge.games.monkey_do import See, printed_cards
from posejudge.games.registry import Choices
from posejudge.support.data_folder import DataFolder, Document
from posejudge.turns.library import night_of

DRAWN_FILE = "drawn.json"


class _Drawn(BaseModel):
    version: int = 1
    night: str = ""
    #: By the card's text.
    times: dict[str, int] = {}


class SeeCards:
    def __init__(self, folder: DataFolder) -> None:
        self._drawn = Document(folder, DRAWN_FILE, _Drawn(), "See cards may come up again tonight.")

    def box(self, choices: Choices) -> list[See]:
        return printed_cards(choices.options)

    def times_drawn(self) -> Mapping[str, int]:
        drawn = self._drawn.value
        return drawn.times if drawn.night == night_of(datetime.now()) else {}

    def note_drawn(self, texts: Iterable[str]) -> None:
        times = Counter(self.times_drawn()) + Counter(texts)
        self._drawn.update(True, night=night_of(datetime.now()), times=dict(times))
