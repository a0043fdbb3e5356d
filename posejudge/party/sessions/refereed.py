"""A table whose turns the camera judges."""

from __future__ import annotations

import operator
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from posejudge.games.moves import Move, Refusal, require
from posejudge.party.live.controller import Stage, TurnController
from posejudge.party.party import Party
from posejudge.party.sessions.store import CallPictures, Saved
from posejudge.party.sessions.swaps import Swaps
from posejudge.party.sessions.table import GameView, Step, Table
from posejudge.rules.rulebook import tidy_id
from posejudge.turns.folder import Occasion

_HOLDING = ("ready", "mime", "guess", "verdict")
_RACE_COUNTDOWN = 3.0


class RefereedTable(Table):
    """The controller follows only what has been saved, and no read of the table changes it."""

    def __init__(self, name: str, party: Party) -> None:
        super().__init__(name, party)
        self.controller = TurnController(
            party.pose_worker, party.recorder, party.accepted, party.clock
        )
        #: The revision that the tie-break's countdown was started on, and when it ends.
        self._race = -1, 0.0
        self._followed_under: tuple[object, ...] = ()
        self.follow_settings()

    def follow_settings(self) -> None:
        """A turn under way takes up a change to the house rules or to a profile."""
        settings = self._party.rules.book, self._party.preferences.profiles
        if self._followed_under and all(map(operator.is_, settings, self._followed_under)):
            return
        with self._lock, suppress(Refusal):  # A damaged game says so when it is shown.
            self._followed_under = settings
            if step := self._latest():
                stage = self._stage(step.saved, self._shown(step.state))
                self.controller.follow(stage, self._party.clock())

    def show(self, jpeg: bytes, captured: float | None = None) -> dict[str, Any] | None:
        self.follow_settings()
        return self.controller.show(jpeg, captured)

    def start_race(self, revision: int) -> GameView:
        with self._changing():
            step = self._current(revision)
            require(step.state.phase == "race", "wrong_phase", "There is no tie to break.")
            self._race = revision, self._party.clock() + _RACE_COUNTDOWN
            return self._room_view(step)

    def gorillas_secret(self) -> list[dict[str, Any]]:
        state = self._current().state
        return list(self.kind.view(state, state.gorilla).get("see", []))

    def picture(self, card: str) -> bytes | None:
        step = self._current()
        return self._store.picture(step.saved.game, step.state.turn, card)

    def _allow(self, step: Step, move: Move) -> None:
        if step.state.phase == "race":
            require(self._race_in(step.saved) == 0, "false_start", "Wait for the word go!")

    def _move(self, before: Step, move: Move) -> Step:
        self.follow_settings()
        state = self._restocked(self._swaps(before.state).play(self.kind.play, before.state, move))
        public, text, tapped = self._shown(state), self._text(state), move.get("tapped") is True
        stage, report, pictures = self._stage(before.saved, public), None, None
        with self.controller.one_moment() as now:
            if stage.phase == "verdict":
                calls, jpegs = self.controller.report(stage, now, tapped)
                report, pictures = asdict(calls), CallPictures(public["turn"], jpegs)
            saved = self._store.add_step(before.saved, move, text, report, pictures)
            self.controller.follow(stage, now, tapped, retake=move["type"] == "retake")
        if before.state.phase == "verdict" and before.saved.report:
            self._keep_rulings(before.saved.report, move)
        step = Step(saved, state, public)
        self._log_change(step, move["type"])
        return step

    def _follow(self, step: Step, change: str) -> Step:
        public = self._shown(step.state)
        self.controller.follow(self._stage(step.saved, public), self._party.clock())
        return super()._follow(replace(step, public=public), change)

    def _public(self, step: Step) -> GameView:
        live = {"live": self.controller.status(), "race_in": self._race_in(step.saved)}
        return {**(step.public or self._shown(step.state)), "report": step.saved.report, **live}

    def _own(self, step: Step, seat: int | None) -> GameView:
        own = self._swaps(step.state).shown(self._seats.view(step.state, seat))
        return {**own, "race_in": self._race_in(step.saved)}

    def _race_in(self, saved: Saved) -> float | None:
        revision, starts = self._race
        return max(starts - self._party.clock(), 0) if revision == saved.revision else None

    def _shown(self, state: Any) -> GameView:
        return self._swaps(state).shown(self.kind.view(state, None))

    def _swaps(self, state: Any) -> Swaps:
        book = self._party.rules.book
        if state.phase not in _HOLDING:
            return Swaps([], {}, book)
        gorilla = state.players[state.gorilla]
        return Swaps(gorilla.cards, self._party.preferences.profile(gorilla.name).swaps, book)

    def _keep_rulings(self, report: GameView, move: Move) -> None:
        if name := report.get("recording"):
            end = move.get("end")
            early = type(end) in (int, float) and 0 <= move["end"] < report["seconds"]
            self._party.editor.settle(name, move.get("dropped", []), end if early else None)

    def _stage(self, saved: Saved, public: GameView) -> Stage:
        seat, book = public["gorilla"], self._party.rules.book
        gorilla: GameView = {"name": "", "cards": []} if seat is None else public["players"][seat]
        cards, player, preset = gorilla["cards"], gorilla["name"], tidy_id(saved.settings["preset"])
        mimed = public.get("see", []) if public["phase"] == "verdict" else []
        return Stage(
            Occasion(kind=self.name, game=saved.game, turn=public["turn"], player=player),
            phase=public["phase"],
            cards={card: public["positions"][card]["clashes"] for card in cards},
            resting=public["resting"],
            book=book,
            # The game may have been saved under a rules file with presets of its own.
            preset=preset if preset in book.presets else "normal",
            allowance=self._party.preferences.profile(player).allowance,
            subject=" + ".join(see["text"] for see in mimed),
        )
