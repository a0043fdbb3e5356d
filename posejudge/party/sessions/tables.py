"""The party's tables, and the one that the phones are at."""

from __future__ import annotations

from typing import Any

from posejudge.games.moves import Refusal
from posejudge.party.party import Party
from posejudge.party.sessions.refereed import RefereedTable
from posejudge.party.sessions.table import GameView, Table

REFEREED = "game", "box"


class Tables:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.refereed = {kind: RefereedTable(kind, party) for kind in REFEREED}
        self._tables: dict[str, Table] = {**self.refereed, "tree": Table("tree", party)}
        seated = [kind for kind, table in self._tables.items() if table.kind.seats]
        with party.store.transaction():
            self._on_stage = party.store.last_played(seated) or seated[0]

    def __getitem__(self, kind: str) -> Table:
        return self._tables[kind]

    @property
    def on_stage(self) -> Table:
        return self._tables[self._on_stage]

    def put_on_stage(self, kind: str) -> Table:
        """The phones follow the game that the host last opened or played."""
        if kind != self._on_stage and self._tables[kind].kind.seats:
            self._on_stage = kind
            self._party.notifier.notify()
        return self._tables[kind]

    def for_phone(self, guest: str | None) -> dict[str, Any]:
        game: GameView | None = None
        try:
            game = self.on_stage.view_for(guest)
        except Refusal as refusal:
            if refusal.code != "damaged":  # The big screen says so, and offers a new game.
                raise
        players = enumerate(game["players"]) if game else ()
        taken = game["phones"] if game else []
        free = [one["name"] for seat, one in players if seat not in taken and not one.get("bot")]
        return {"name": guest, "game": game, "free": free}
