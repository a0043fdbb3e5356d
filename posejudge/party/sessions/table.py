"""One game being played: each move is checked and saved, and then every screen is told."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from posejudge.games.moves import Move, Refusal, require
from posejudge.games.registry import KINDS, Seats, Settings, Setup
from posejudge.party.party import Party
from posejudge.party.sessions.store import Saved

GameView = dict[str, Any]


class Table:
    """The game is read from the store every time, so what is shown is always what is saved."""

    def __init__(self, name: str, party: Party) -> None:
        self.name, self.kind = name, KINDS[name]
        self._party, self._store = party, party.store

    def view(self) -> GameView | None:
        """What the room may see, or None if no game has begun."""
        with self._store.transaction():
            return self._view()

    def begin(self, setup: Setup, revision: int | None = None) -> GameView | None:
        """With a revision, the game that is replaced must be the one that the sender saw."""
        book = self._party.rules.book
        book.preset(setup.settings.preset)
        state = self.kind.new(setup, book)
        with self._changing():
            if revision is not None:
                self._current(revision)
            self._store.begin(self.name, setup.settings.model_dump(), self._text(state))
            return self._view()

    def play(self, revision: int, move: Move) -> GameView | None:
        with self._changing():
            saved = self._current(revision)
            self._step(saved, self._state(saved), move)
            return self._view()

    def undo(self, revision: int) -> GameView | None:
        with self._changing():
            saved = self._current(revision)
            possible = self._can_undo(saved, self._state(saved))
            require(possible, "cannot_undo", "That step cannot be undone.")
            while saved.move and saved.move["type"] in self.kind.automatic:
                self._store.drop_step(saved.game)
                saved = self._current()
            self._store.drop_step(saved.game)
            return self._view()

    def change_settings(self, revision: int, settings: Settings) -> GameView | None:
        self._party.rules.book.preset(settings.preset)
        with self._changing():
            self._store.change_settings(self._current(revision).game, settings.model_dump())
            return self._view()

    def view_for(self, guest: str | None) -> GameView | None:
        """What this guest's phone may see. Their `seat` is None if they are not playing."""
        with self._store.transaction():
            saved = self._store.latest(self.name)
        if saved is None:
            return None
        state = self._state(saved)
        seat = _seat_of(guest, state)
        return {**self._own_view(saved, state, seat), **self._about(saved, state), "seat": seat}

    def play_for(self, guest: str, game: int, revision: int, move: Move) -> None:
        with self._changing():
            saved = self._current()
            state = self._state(saved)
            seat = _seat_of(guest, state)
            if seat is None:
                raise Refusal("not_playing", "You are not in this game.")
            own = self._seats.move(state, seat, move)
            if game != saved.game or own["type"] not in self._seats.simultaneous:
                self._current(revision)
            self._allow(saved, state, own)
            self._step(saved, state, own)

    @property
    def _seats(self) -> Seats[Any]:
        assert self.kind.seats
        return self.kind.seats

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._store.transaction():
            yield
        self._party.notifier.notify()

    def _allow(self, saved: Saved, state: Any, move: Move) -> None:
        """A table's own say in a phone's move, beyond the game's rules."""

    def _step(self, saved: Saved, before: Any, move: Move) -> None:
        self._store.add_step(saved.game, move, self._text(self.kind.play(before, move)), None)

    def _room_view(self, saved: Saved, state: Any) -> GameView:
        return self.kind.view(state, None)

    def _own_view(self, saved: Saved, state: Any, seat: int | None) -> GameView:
        return self._seats.view(state, seat)

    def _current(self, revision: int | None = None) -> Saved:
        saved = self._store.latest(self.name)
        if saved is None:
            raise Refusal("no_game", "No game has begun.")
        fresh = revision in (None, saved.revision)
        require(fresh, "stale", "The game has moved on since this page was drawn.")
        return saved

    def _view(self) -> GameView | None:
        saved = self._store.latest(self.name)
        if saved is None:
            return None
        state = self._state(saved)
        room = {"settings": saved.settings, "can_undo": self._can_undo(saved, state)}
        return {**self._room_view(saved, state), **self._about(saved, state), **room}

    def _about(self, saved: Saved, state: Any) -> GameView:
        guests = self._party.guests.present() if self.kind.seats else {}
        seats = (_seat_of(guest, state) for guest in guests)
        phones = sorted(seat for seat in seats if seat is not None)
        return {"kind": self.name, "id": saved.game, "revision": saved.revision, "phones": phones}

    def _can_undo(self, saved: Saved, state: Any) -> bool:
        return saved.move is not None and not self.kind.final(state, saved.move)

    def _state(self, saved: Saved) -> Any:
        try:
            state = self.kind.form.validate_json(saved.state)
        except ValidationError:
            raise Refusal("damaged", "The saved game is damaged. Start a new one.") from None
        self.kind.restock(state, self._party.rules.book)
        return state

    def _text(self, state: Any) -> str:
        return self.kind.form.dump_json(state).decode()


def _seat_of(guest: str | None, state: Any) -> int | None:
    """A phone plays for whoever has its name, in this game and the next."""
    for seat, player in enumerate(state.players):
        if guest and guest.casefold() == player.name.casefold():
            return None if getattr(player, "bot", None) else seat
    return None
