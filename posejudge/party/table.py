"""One game being played: each move is checked, saved, and followed by the referee."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from pydantic import ValidationError

from posejudge.games.moves import Move, Refusal, require
from posejudge.party.booth import Booth, Stage
from posejudge.party.house import House
from posejudge.party.kinds import KINDS, Settings, Setup
from posejudge.party.store import Saved
from posejudge.party.swaps import Swaps
from posejudge.rules.rulebook import tidy_id
from posejudge.turns.folder import Occasion

View = dict[str, Any]

_HOLDING = ("ready", "mime", "guess", "verdict")


class Table:
    """The game is read from the store every time, so what is shown is always what is saved."""

    def __init__(self, name: str, house: House) -> None:
        self._name, self._kind = name, KINDS[name]
        self._house, self._store = house, house.store
        self.booth = Booth(house.camcorder)

    def view(self) -> View | None:
        """What the room may see, or None if no game has begun."""
        with self._store.transaction():
            return self._view()

    def begin(self, setup: Setup, revision: int | None = None) -> View | None:
        """With a revision, the game that is replaced must be the one that the sender saw."""
        book = self._house.rules.book
        book.preset(setup.settings.preset)
        state = self._kind.new(setup, book)
        with self._store.transaction():
            if revision is not None:
                self._current(revision)
            self._store.begin(self._name, setup.settings.model_dump(), self._text(state))
            return self._view()

    def play(self, revision: int, move: Move) -> View | None:
        with self._store.transaction():
            saved = self._current(revision)
            before = self._state(saved)
            state = self._swaps(before).play(self._kind.play, before, move)
            public = self._public(state)
            if move["type"] == "retake":
                self.booth.forget_mime()
            self.booth.follow(self._stage(saved, public), tapped=move.get("tapped") is True)
            report = None
            if public["phase"] == "verdict":
                calls, pictures = self.booth.report(_subject(public))
                self._store.keep_pictures(saved.game, public["turn"], pictures)
                report = asdict(calls)
            self._store.add_step(saved.game, move, self._text(state), report)
            if before.phase == "verdict" and saved.report and saved.report.get("recording"):
                self._keep_rulings(saved.report, move)
            return self._view()

    def undo(self, revision: int) -> View | None:
        with self._store.transaction():
            saved = self._current(revision)
            require(self._can_undo(saved), "cannot_undo", "That step cannot be undone.")
            self._store.drop_step(saved.game)
            return self._view()

    def change_settings(self, revision: int, settings: Settings) -> View | None:
        self._house.rules.book.preset(settings.preset)
        with self._store.transaction():
            self._store.change_settings(self._current(revision).game, settings.model_dump())
            return self._view()

    def gorillas_secret(self) -> list[dict[str, Any]]:
        with self._store.transaction():
            state = self._state(self._current())
        return list(self._kind.view(state, state.gorilla).get("see", []))

    def picture(self, card: str) -> bytes | None:
        with self._store.transaction():
            saved = self._current()
            return self._store.picture(saved.game, self._state(saved).turn, card)

    def _current(self, revision: int | None = None) -> Saved:
        saved = self._store.latest(self._name)
        if saved is None:
            raise Refusal("no_game", "No game has begun.")
        fresh = revision in (None, saved.revision)
        require(fresh, "stale", "The game has moved on since this page was drawn.")
        return saved

    def _view(self) -> View | None:
        saved = self._store.latest(self._name)
        if saved is None:
            return None
        public = self._public(self._state(saved))
        self.booth.follow(self._stage(saved, public))
        return {
            **public,
            "kind": self._name,
            "id": saved.game,
            "revision": saved.revision,
            "settings": saved.settings,
            "can_undo": self._can_undo(saved),
            "report": saved.report,
            "live": self.booth.status(),
        }

    def _public(self, state: Any) -> View:
        return self._swaps(state).shown(self._kind.view(state, None))

    def _swaps(self, state: Any) -> Swaps:
        book = self._house.rules.book
        if state.phase not in _HOLDING:
            return Swaps([], {}, book)
        gorilla = state.players[state.gorilla]
        return Swaps(gorilla.cards, self._house.preferences.profile(gorilla.name).swaps, book)

    def _keep_rulings(self, report: View, move: Move) -> None:
        end = move.get("end")
        early = type(end) in (int, float) and 0 <= move["end"] < report["seconds"]
        dropped = move.get("dropped", [])
        self._house.camcorder.settle(report["recording"], dropped, end if early else None)

    def _stage(self, saved: Saved, public: View) -> Stage:
        seat, book = public["gorilla"], self._house.rules.book
        gorilla: View = {"name": "", "cards": []} if seat is None else public["players"][seat]
        cards, player, preset = gorilla["cards"], gorilla["name"], tidy_id(saved.settings["preset"])
        return Stage(
            Occasion(kind=self._name, game=saved.game, turn=public["turn"], player=player),
            phase=public["phase"],
            cards={card: public["positions"][card]["clashes"] for card in cards},
            resting=public["resting"],
            book=book,
            # The game may have been saved under a rules file with presets of its own.
            preset=preset if preset in book.presets else "normal",
            allowance=self._house.preferences.profile(player).allowance,
        )

    def _can_undo(self, saved: Saved) -> bool:
        return saved.move is not None and saved.move["type"] not in self._kind.final

    def _state(self, saved: Saved) -> Any:
        try:
            state = self._kind.form.validate_json(saved.state)
        except ValidationError:
            raise Refusal("damaged", "The saved game is damaged. Start a new one.") from None
        self._kind.restock(state, self._house.rules.book)
        return state

    def _text(self, state: Any) -> str:
        return self._kind.form.dump_json(state).decode()


def _subject(public: View) -> str:
    return " + ".join(see["text"] for see in public.get("see", []))
