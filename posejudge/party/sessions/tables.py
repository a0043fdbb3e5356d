"""The party's tables, and the one that the phones are at."""

from __future__ import annotations

from typing import Any

from posejudge.games.moves import Move, Refusal
from posejudge.games.registry import KINDS
from posejudge.party.party import Party
from posejudge.party.sessions.refereed import RefereedTable
from posejudge.party.sessions.table import GameView, Table

REFEREED = [name for name, kind in KINDS.items() if kind.refereed]


class Tables:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.refereed = {kind: RefereedTable(kind, party) for kind in REFEREED}
        self._tables: dict[str, Table] = {
            kind: self.refereed.get(kind) or Table(kind, party) for kind in KINDS
        }
        seated = [kind for kind, table in self._tables.items() if table.kind.seats]
        self._for_phones = party.store.last_played(seated) or seated[0]

    def __getitem__(self, kind: str) -> Table:
        return self._tables[kind]

    @property
    def for_phones(self) -> Table:
        return self._tables[self._for_phones]

    def open(self, kind: str) -> Table:
        """The phones follow the game that the host last opened or played."""
        if kind != self._for_phones and self._tables[kind].kind.seats:
            self._for_phones = kind
            self._party.notifier.notify()
        return self._tables[kind]

    def follow_settings(self) -> None:
        for table in self.refereed.values():
            table.follow_settings()

    def phone_view(self, guest: str | None) -> dict[str, Any]:
        game: GameView | None = None
        try:
            game = self.for_phones.view_for(guest)
        except Refusal as refusal:
            if refusal.code != "damaged":  # The big screen says so, and offers a new game.
                raise
        return _on_phone(guest, game)

    def phone_move(self, guest: str, game: int, revision: int, move: Move) -> dict[str, Any]:
        return _on_phone(guest, self.for_phones.play_for(guest, game, revision, move))


def _on_phone(guest: str | None, game: GameView | None) -> dict[str, Any]:
    players = enumerate(game["players"]) if game else ()
    taken = game["phones"] if game else []
    free = [one["name"] for seat, one in players if seat not in taken and not one.get("bot")]
    return {"name": guest, "game": game, "free": free}
