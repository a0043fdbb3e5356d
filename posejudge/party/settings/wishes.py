"""What each player has chosen for themselves. It lasts from night to night, by their name."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated

from pydantic import BaseModel, Field

from posejudge.drawing.monkey import MONKEY_COUNT
from posejudge.games.moves import player_names, require
from posejudge.support.data_folder import DataFolder, Document

FILE_NAME = "players.json"
MOST_PLAYERS = 2000
MonkeyNumber = Annotated[int, Field(ge=0, lt=MONKEY_COUNT)]


class Wish(BaseModel):
    recorded: bool = True
    monkey: MonkeyNumber | None = None


class StoredWishes(BaseModel):
    version: int = 1
    #: By the name in lower case.
    players: dict[str, Wish] = {}

    def of(self, name: str) -> Wish:
        return self.players.get(name.casefold(), Wish())

    def monkeys(self, names: Sequence[str]) -> list[int]:
        """Whoever has not chosen gets one that nobody else has, by their seat if they can."""
        chosen = [self.of(name).monkey for name in names]
        for seat, own in enumerate(chosen):
            if own is None:
                order = [(seat + step) % MONKEY_COUNT for step in range(MONKEY_COUNT)]
                chosen[seat] = next((one for one in order if one not in chosen), order[0])
        return [one or 0 for one in chosen]


class Wishes:
    """A wish not to be recorded takes effect even if the disk is too full to remember it."""

    def __init__(self, folder: DataFolder) -> None:
        lost = "The players' monkeys are lost, and so is who chose not to be recorded. Ask again."
        self._file = Document(folder, FILE_NAME, StoredWishes(), lost)
        #: Each is told the name of a player who has just chosen not to be recorded.
        self.on_opt_out: list[Callable[[str], None]] = []

    @property
    def stored(self) -> StoredWishes:
        return self._file.value

    def of(self, name: str) -> Wish:
        return self.stored.of(name)

    def change(self, typed: str, changes: Mapping[str, object]) -> None:
        (name,) = player_names([typed])
        before = self.of(name)

        def changed(old: StoredWishes) -> StoredWishes:
            players = {**old.players, name.casefold(): old.of(name).model_copy(update=changes)}
            players = {key: wish for key, wish in players.items() if wish != Wish()}
            full = f"The choices of {MOST_PLAYERS} players are kept, and no more."
            require(len(players) <= MOST_PLAYERS, "too_many", full)
            return old.model_copy(update={"players": players})

        if before != before.model_copy(update=changes):
            self._file.change(changed, regardless=True)
        if before.recorded and not self.of(name).recorded:
            for listener in self.on_opt_out:
                listener(name)

    def pass_on(self, name: str, new: str) -> None:
        """At a change of name. The old one keeps them too, for the turns that were played in it."""
        self.change(new, self.of(name).model_dump(exclude_defaults=True))
