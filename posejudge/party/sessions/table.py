"""One game being played: each move is checked and saved, and then every screen is told."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from posejudge.games.moves import Move, Refusal, require, same_name
from posejudge.games.registry import KINDS, Seats, Settings, Setup
from posejudge.highlights.night import turn_id
from posejudge.party.party import Party
from posejudge.party.sessions.catalogue import stock
from posejudge.party.sessions.roster import needs_of
from posejudge.party.sessions.scoring import game_record
from posejudge.party.storage.store import Saved, require_fresh

GameView = dict[str, Any]
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Step:
    """A saved step, with its state unpacked."""

    saved: Saved
    state: Any
    #: What the whole room may see, if it has been worked out already.
    public: GameView | None = None


class Table:
    """The game is read from the store every time, so what is shown is always what is saved."""

    def __init__(self, name: str, party: Party) -> None:
        self.name, self.kind = name, KINDS[name]
        self._party, self._store = party, party.store
        # Held from reading a game until all that follows from a change to it is done.
        self._lock = threading.RLock()

    def view(self) -> GameView | None:
        """What the room may see, or None if no game has begun."""
        with self._lock:
            step = self._latest()
            return self._room_view(step) if step else None

    def view_for(self, guest: str | None) -> GameView | None:
        """What this guest's phone may see. Their `seat` is None if they are not playing."""
        step = self._latest()
        return self._phone_view(step, guest) if step else None

    def seat_view(self, player: str | None) -> GameView | None:
        """The same, for a player who plays on the big screen."""
        step = self._latest()
        return self._seat_view(step, _seat_of(player, step.state)) if step else None

    def name_at(self, seat: object) -> str | None:
        """None for a seat that is not there."""
        players = self._current().state.players
        return next((one.name for n, one in enumerate(players) if n == seat), None)

    def unfinished_game_of(self, player: str) -> int | None:
        with suppress(Refusal):
            step = self._latest()
            players = step.state.players if step and step.state.phase != "over" else []
            if step and any(same_name(one.name, player) for one in players):
                return step.saved.game
        return None

    def begin(self, setup: Setup, revision: int | None = None) -> GameView:
        """With a revision, the game that is replaced must be the one that the sender saw."""
        self._party.rules.book.preset(setup.settings.preset)
        state = self._completed(self.kind.new(setup, stock(self._party, setup)))
        with self._changing():
            if revision is not None:
                self._saved(revision)
            saved = self._store.begin(self.name, setup.settings.model_dump(), self._text(state))
            return self._room_view(self._follow(Step(saved, state), "new game"))

    def play(self, revision: int, move: Move) -> GameView:
        with self._changing():
            step = self._current(revision)
            held_back = step.saved.settings.get("paused") and move.get("type") in [
                *self.kind.automatic
            ]
            require(not held_back, "stale", "The game is paused.")
            return self._room_view(self._move(step, move))

    def play_for(self, guest: str, game: int, revision: int, move: Move) -> GameView:
        """Answers with the guest's own view."""
        with self._changing():
            step = self._current()
            require(not step.saved.settings.get("paused"), "paused", "The game is paused.")
            if move.get("type") == "join":
                waiting = guest in self._party.guests.waiting_for(step.saved.game)
                require(not waiting, "not_playing", "The host has yet to give you that seat.")
                require_fresh(game == step.saved.game)
                return self._phone_view(self._move(step, {"type": "join", "name": guest}), guest)
            own = self._seats.move(step.state, self._playing_seat(step, guest), move)
            if game != step.saved.game or own["type"] not in self._seats.simultaneous:
                require_fresh(revision == step.saved.revision)
            self._allow(step, own)
            return self._phone_view(self._move(step, own), guest)

    def undo(self, revision: int) -> GameView:
        with self._changing():
            step = self._current(revision)
            require(self._can_undo(step), "cannot_undo", "That step cannot be undone.")
            earlier = self._unpacked(self._store.undo(step.saved, self.kind.automatic))
            self._undone(step, earlier)
            self._party.scores.note_game(self._record_id(step), None)
            return self._room_view(self._follow(earlier, "undo"))

    def change_settings(self, revision: int, settings: Settings) -> GameView:
        self._party.rules.book.preset(settings.preset)
        with self._changing():
            step = self._current(revision)
            saved = self._store.change_settings(step.saved, settings.model_dump())
            return self._room_view(self._follow(Step(saved, step.state), "settings"))

    def pause(self, revision: int, paused: bool) -> GameView:
        with self._changing():
            step = self._current(revision)
            saved = self._store.change_settings(
                step.saved, {**step.saved.settings, "paused": paused}
            )
            change = "pause" if paused else "resume"
            return self._room_view(self._follow(Step(saved, step.state), change))

    # What a table with a referee does differently.

    def follow_settings(self) -> None:
        """Take up a change to the house rules, or to who holds what."""

    def wake(self) -> None:
        """Called when the laptop has been asleep."""

    def tick(self) -> float | None:
        """Do what the clock has made due. Returns the seconds until more may be, if any will."""
        return None

    def _undone(self, later: Step, step: Step) -> None:
        """Called when an undo has gone back from one step to another."""

    def _allow(self, step: Step, move: Move) -> None:
        """A table's own say in a phone's move, beyond the game's rules."""

    def _completed(self, state: Any) -> Any:
        """A new state, with whatever the table must add to it before it is saved."""
        return state

    def _move(self, before: Step, move: Move) -> Step:
        state = self._restocked(self._completed(self.kind.play(before.state, move)))
        saved = self._store.add_step(before.saved, move, self._text(state))
        return self._follow(Step(saved, state), move["type"])

    def _follow(self, step: Step, change: str) -> Step:
        """Called once for each change, after it has been saved."""
        self._note_change(step, change)
        return step

    def _public(self, step: Step) -> GameView:
        return self.kind.view(step.state, None)

    def _own(self, step: Step, seat: int | None) -> GameView:
        return self._seats.view(step.state, seat)

    @property
    def _seats(self) -> Seats[Any]:
        assert self.kind.seats
        return self.kind.seats

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            yield
        self._party.notifier.notify()

    def _note_change(self, step: Step, change: str) -> None:
        game, revision, phase = step.saved.game, step.saved.revision, step.state.phase
        _log.info("%s %d, revision %d: %s, now in %s", self.name, game, revision, change, phase)
        if phase == "over":
            record = game_record(
                self._record_id(step), self.kind, step.state, self._party.wishes.stored
            )
            self._party.scores.note_game(record.id, record)

    def _record_id(self, step: Step) -> str:
        """The box's table plays game after game under one number, so a game has its turn too."""
        return turn_id(self.name, step.saved.game, step.state.turn)

    def _saved(self, revision: int | None) -> Saved:
        saved = self._store.latest(self.name)
        if saved is None:
            raise Refusal("no_game", "No game has begun.")
        require_fresh(revision in (None, saved.revision))
        return saved

    def _current(self, revision: int | None = None) -> Step:
        return self._unpacked(self._saved(revision))

    def _latest(self) -> Step | None:
        saved = self._store.latest(self.name)
        return self._unpacked(saved) if saved else None

    def _room_view(self, step: Step) -> GameView:
        settings = Settings(**step.saved.settings).model_dump()
        needs = [needs_of(self._party, one.name) for one in step.state.players]
        return {**self._public(step), **self._about(step), "settings": settings, "needs": needs}

    def _phone_seat(self, step: Step, guest: str | None) -> int | None:
        waiting = guest in self._party.guests.waiting_for(step.saved.game)
        return None if waiting else _seat_of(guest, step.state)

    def _playing_seat(self, step: Step, guest: str) -> int:
        seat = self._phone_seat(step, guest)
        if seat is None:
            raise Refusal("not_playing", "You are not in this game.")
        return seat

    def _phone_view(self, step: Step, guest: str | None) -> GameView:
        return self._seat_view(step, self._phone_seat(step, guest))

    def _seat_view(self, step: Step, seat: int | None) -> GameView:
        return {**self._own(step, seat), **self._about(step), "seat": seat}

    def _about(self, step: Step) -> GameView:
        guests, saved = self._party.guests, step.saved
        seats = (self._phone_seat(step, guest) for guest in guests.present() if self.kind.seats)
        return {
            "kind": self.name,
            "id": saved.game,
            "revision": saved.revision,
            "can_undo": self._can_undo(step),
            "paused": bool(saved.settings.get("paused")),
            "remote": guests.remote,
            "furs": self._party.wishes.stored.monkeys([one.name for one in step.state.players]),
            "phones": sorted(seat for seat in seats if seat is not None),
            "claims": guests.waiting_for(saved.game) if step.state.phase != "over" else [],
        }

    def _can_undo(self, step: Step) -> bool:
        return step.saved.move is not None and not self.kind.final(step.state, step.saved.move)

    def _unpacked(self, saved: Saved) -> Step:
        try:
            return Step(saved, self._restocked(self.kind.form.validate_json(saved.state)))
        except ValidationError:
            raise Refusal("damaged", "The saved game is damaged. Start a new one.") from None

    def _restocked(self, state: Any) -> Any:
        if self.kind.restock:
            self.kind.restock(state, stock(self._party))
        return state

    def _text(self, state: Any) -> str:
        return self.kind.form.dump_json(state).decode()


def _seat_of(guest: str | None, state: Any) -> int | None:
    """A phone plays for whoever has its name, in this game and the next."""
    for seat, player in enumerate(state.players):
        if guest and guest.casefold() == player.name.casefold():
            gone = getattr(player, "bot", None) or getattr(player, "absent", None) == "left"
            return None if gone else seat
    return None
