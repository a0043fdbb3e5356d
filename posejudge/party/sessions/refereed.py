"""A table whose turns the camera judges."""

from __future__ import annotations

from dataclasses import asdict
from time import monotonic
from typing import Any

from posejudge.games.moves import Move, require
from posejudge.party.live.controller import Stage, TurnController
from posejudge.party.party import Party
from posejudge.party.sessions.store import Saved
from posejudge.party.sessions.swaps import Swaps
from posejudge.party.sessions.table import GameView, Table
from posejudge.rules.rulebook import tidy_id
from posejudge.turns.folder import Occasion

_HOLDING = ("ready", "mime", "guess", "verdict")
_RACE_COUNTDOWN = 3.0


class RefereedTable(Table):
    def __init__(self, name: str, party: Party) -> None:
        super().__init__(name, party)
        self.controller = TurnController(party.pose_worker, party.recorder)
        #: The revision that the tie-break's countdown was started on, and when it ends.
        self._race = -1, 0.0

    def start_race(self, revision: int) -> GameView | None:
        with self._changing():
            racing = self._state(self._current(revision)).phase == "race"
            require(racing, "wrong_phase", "There is no tie to break.")
            self._race = revision, monotonic() + _RACE_COUNTDOWN
            return self._view()

    def gorillas_secret(self) -> list[dict[str, Any]]:
        with self._store.transaction():
            state = self._state(self._current())
        return list(self.kind.view(state, state.gorilla).get("see", []))

    def picture(self, card: str) -> bytes | None:
        with self._store.transaction():
            saved = self._current()
            return self._store.picture(saved.game, self._state(saved).turn, card)

    def _allow(self, saved: Saved, state: Any, move: Move) -> None:
        if state.phase == "race":
            require(self._race_in(saved) == 0, "false_start", "Wait for the word go!")

    def _step(self, saved: Saved, before: Any, move: Move) -> None:
        state = self._swaps(before).play(self.kind.play, before, move)
        public = self._public(state)
        if move["type"] == "retake":
            self.controller.forget_mime()
        self.controller.follow(self._stage(saved, public), tapped=move.get("tapped") is True)
        report = None
        if public["phase"] == "verdict":
            subject = " + ".join(see["text"] for see in public.get("see", []))
            calls, pictures = self.controller.report(subject)
            self._store.keep_pictures(saved.game, public["turn"], pictures)
            report = asdict(calls)
        self._store.add_step(saved.game, move, self._text(state), report)
        if before.phase == "verdict" and saved.report and saved.report.get("recording"):
            self._keep_rulings(saved.report, move)

    def _room_view(self, saved: Saved, state: Any) -> GameView:
        public = self._public(state)
        self.controller.follow(self._stage(saved, public))
        live = {"live": self.controller.status(), "race_in": self._race_in(saved)}
        return {**public, "report": saved.report, **live}

    def _own_view(self, saved: Saved, state: Any, seat: int | None) -> GameView:
        own = self._swaps(state).shown(self._seats.view(state, seat))
        return {**own, "race_in": self._race_in(saved)}

    def _race_in(self, saved: Saved) -> float | None:
        revision, starts = self._race
        return max(starts - monotonic(), 0) if revision == saved.revision else None

    def _public(self, state: Any) -> GameView:
        return self._swaps(state).shown(self.kind.view(state, None))

    def _swaps(self, state: Any) -> Swaps:
        book = self._party.rules.book
        if state.phase not in _HOLDING:
            return Swaps([], {}, book)
        gorilla = state.players[state.gorilla]
        return Swaps(gorilla.cards, self._party.preferences.profile(gorilla.name).swaps, book)

    def _keep_rulings(self, report: GameView, move: Move) -> None:
        end = move.get("end")
        early = type(end) in (int, float) and 0 <= move["end"] < report["seconds"]
        dropped = move.get("dropped", [])
        self._party.recorder.settle(report["recording"], dropped, end if early else None)

    def _stage(self, saved: Saved, public: GameView) -> Stage:
        seat, book = public["gorilla"], self._party.rules.book
        gorilla: GameView = {"name": "", "cards": []} if seat is None else public["players"][seat]
        cards, player, preset = gorilla["cards"], gorilla["name"], tidy_id(saved.settings["preset"])
        return Stage(
            Occasion(kind=self.name, game=saved.game, turn=public["turn"], player=player),
            phase=public["phase"],
            cards={card: public["positions"][card]["clashes"] for card in cards},
            resting=public["resting"],
            book=book,
            # The game may have been saved under a rules file with presets of its own.
            preset=preset if preset in book.presets else "normal",
            allowance=self._party.preferences.profile(player).allowance,
        )
