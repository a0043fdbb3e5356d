"""A table at which the camera and the clock make the moves of a go."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any

from posejudge.games.goes import Go
from posejudge.games.moves import Move, Refusal
from posejudge.highlights.night import turn_id
from posejudge.party.live.go_controller import GoController, GoStage
from posejudge.party.party import Party
from posejudge.party.sessions.goes.decks import shared_deck
from posejudge.party.sessions.goes.notes import GoNotes
from posejudge.party.sessions.scoring import turn_record
from posejudge.party.sessions.table import GameView, Step, Table
from posejudge.party.sessions.turn_notes import Take
from posejudge.party.sessions.verdicts import Outcomes
from posejudge.party.storage.store import Notes
from posejudge.rules.rulebook import tidy_id
from posejudge.support.text import count
from posejudge.turns.folder import Occasion

#: Seconds for which the end of a go is shown, in a game that runs itself.
SHOWN_FOR = 10.0
#: A go that can be called off is, after this long with no picture or this long in all.
NO_PICTURE, LONGEST_GO = 15.0, 150.0
# A running go's clock is saved this often, in seconds.
_SAVE_EVERY = 1.0


class GoTable(Table):
    """Only a move sets a deadline. After an undo or a restart, the table waits for a person."""

    def __init__(self, name: str, party: Party) -> None:
        self.go_controller = GoController(
            party.pose_worker, party.recorder, party.accepted, party.clock
        )
        #: When the latest go began or ended, if the clock may act on that.
        self._since: float | None = None
        super().__init__(name, party)
        self.follow_settings()

    def follow_settings(self) -> None:
        super().follow_settings()
        with self._lock, suppress(Refusal):  # A damaged game says so when it is shown.
            if step := self._latest():
                self.go_controller.follow(self._go_stage(step))

    def wake(self) -> None:
        super().wake()
        self.go_controller.wake()

    def has_a_go(self) -> bool:
        step = self._latest()
        return bool(step and self._go(step.state))

    def show_go(self, jpeg: bytes, captured: float | None = None) -> dict[str, Any] | None:
        controller = self.go_controller
        before = controller.status()
        said = controller.show(jpeg, captured)
        if said and self._since is None:
            self._since = self._party.clock()
        if controller.due:
            self._play_what_is_due()
        elif said and any(said[key] != before[key] for key in ("judging", "near")):
            self._party.notifier.notify()
        return said

    def go_picture(self) -> bytes | None:
        """Of the drop that ended the latest go."""
        return self._go_picture(self._current())

    # The clock.

    def tick(self) -> float | None:
        with self._lock:
            waits = [wait for wait in (super().tick(), self._tick_the_go()) if wait is not None]
            return min(waits, default=None)

    def _tick_the_go(self) -> float | None:
        controller = self.go_controller
        if self._since is None and not controller.active:
            return None
        if controller.stop_if_unwatched():
            self._party.notifier.notify()
        self._play_what_is_due()
        step = self._current()
        if not (go := self._go(step.state)):
            return None
        move, left = self._deadline(step, go)
        if left <= 0:
            self.play(step.saved.revision, move)
            return 0
        self._save_the_clock(step, go, controller.seconds)
        wait = min(left, _SAVE_EVERY if controller.judging else math.inf)
        return wait if math.isfinite(wait) else None

    def _deadline(self, step: Step, go: Go) -> tuple[Move, float]:
        """The move that is made if nothing else happens, and in how many seconds."""
        now, since, settings = self._party.clock(), self._since, step.saved.settings
        if settings.get("paused") or step.state.phase == "over":
            return {}, math.inf
        if not go.ending and (unfit := self._unfit_card(step.state, go)):
            return {"type": "swap", "card": unfit}, 0
        if since is not None and go.ending and settings.get("pace") == "auto":
            return {"type": "next_go"}, since + SHOWN_FOR - now
        if since is not None and not go.ending and go.can_call_off:
            blind_at = max(since, self.go_controller.frame_at) + NO_PICTURE
            return {"type": "call_off"}, min(blind_at, since + LONGEST_GO) - now
        return {}, math.inf

    def _unfit_card(self, state: Any, go: Go) -> str | None:
        """The player may have sat down since it was dealt, or the rules have lost it."""
        names = [state.players[go.seat].name]
        own = {*shared_deck(self._party, names, False), *shared_deck(self._party, names, True)}
        lost = [card for card in go.held if card not in self._party.rules.book.cards]
        return next(iter([*lost, *(card for card in go.wanted if card not in own)]), None)

    def _play_what_is_due(self) -> None:
        with self._lock:
            if move := self.go_controller.due:
                self.play(self._current().saved.revision, move)

    def _save_the_clock(self, step: Step, go: Go, seconds: float | None) -> None:
        if seconds is not None and go.held:
            self._change_notes(step, go, go_take=go.take, held=go.held, seconds=seconds)

    def _change_notes(self, step: Step, go: Go, **changes: Any) -> None:
        notes = self._go_notes(step, go)
        if (changed := notes.model_copy(update=changes)) != notes:
            text = changed.model_dump_json()
            self._store.keep_notes(step.saved, Notes(go.number, text), revise=False)

    # Moves.

    def _completed(self, state: Any) -> Any:
        while (go := self._go(state)) and go.needs_cards and not go.ending:
            names = [state.players[seat].name for seat in go.dealt_for]
            waist_up, first = not self.go_controller.sees_feet, not (go.held or go.can_call_off)
            blind = go.can_call_off and not self._party.lobby.camera
            deck = {} if blind else shared_deck(self._party, names, waist_up, first)
            state = self.kind.play(state, {"type": "deal", "deck": deck})
        return state

    def _move(self, before: Step, move: Move) -> Step:
        if not (go := self._go(before.state)):
            return super()._move(before, move)
        with self.go_controller.one_moment():
            if not go.ending:
                noted = self._go_notes(before, go).seconds_of(go)
                seconds = self.go_controller.seconds
                move = {**move, "seconds": noted if seconds is None else seconds}
                if move.get("type") in ("end_go", "skip", "finish", "sit_out"):
                    self._keep_the_calls(before, go)
                    self._save_the_clock(before, go, seconds)
                elif move.get("type") == "take_up":  # They may be of a step that was undone.
                    self._change_notes(before, go, held=[], report=None)
            step = super()._move(before, move)
        if move["type"] == "overrule":
            self._tell_the_go_replay(before, go, dropped=False)
        if before.state.phase == "over":
            self._party.scores.note_game(self._record_id(before), None)
        for played in step.state.goes[-2:]:
            self._note_go(step, played)
        return step

    def _keep_the_calls(self, step: Step, go: Go) -> None:
        report, jpegs = self.go_controller.calls()
        if report.cards:
            self._change_notes(step, go, report=report)
        recorded = self._party.wishes.of(step.state.players[go.seat].name).recorded
        self._store.pictures.keep(step.saved.game, go.number, jpegs, recorded)

    def _undone(self, later: Step, step: Step) -> None:
        super()._undone(later, step)
        if go := self._go(step.state):
            move = later.saved.move or {}
            self._note_go(step, go)
            if not go.ending:
                self._save_the_clock(step, go, move.get("seconds"))
            if move.get("type") == "overrule":
                self._tell_the_go_replay(step, go, dropped=True)

    def _note_change(self, step: Step, change: str) -> None:
        super()._note_change(step, change)
        go, controller = self._go(step.state), self.go_controller
        if go and change == "pause":
            self._save_the_clock(step, go, controller.seconds)
        controller.follow(self._go_stage(step), afresh=change == "undo")
        if not go or change == "undo":
            self._since = None
        elif change not in ("take_up", "join"):
            self._since = self._party.clock()

    def _note_go(self, step: Step, go: Go) -> None:
        """For the awards and the film, a go is its last stretch."""
        record_id, record = turn_id(self.name, step.saved.game, go.number), None
        if go.ending and go.held and (report := self._go_notes(step, go).report):
            player, calls = step.state.players[go.seat].name, Outcomes(go.held, report, Take())
            record = turn_record(record_id, player, self._subject(go), None, calls)
        self._party.scores.note_turn(record_id, record)

    def _tell_the_go_replay(self, step: Step, go: Go, dropped: bool) -> None:
        report, card = self._go_notes(step, go).report, go.ending and go.ending.card
        if report and report.recording and go.ending and go.ending.why == "dropped" and card:
            others = [other for other in go.held if other != card]
            self._party.editor.settle(report.recording, [card] * dropped, None, others)

    # Views.

    def _public(self, step: Step) -> GameView:
        view = self._with_the_go(super()._public(step), step)
        if view["go"]:
            willing = self._party.wishes.of(step.state.players[view["go"]["seat"]].name).recorded
            view["go"]["recording"] = self._party.recorder.status(willing)
        return view

    def _own(self, step: Step, seat: int | None) -> GameView:
        return self._with_the_go(super()._own(step, seat), step)

    def _with_the_go(self, view: GameView, step: Step) -> GameView:
        if not (go := self._go(step.state)):
            return view
        move, left = self._deadline(step, go)
        whole = SHOWN_FOR if go.ending else NO_PICTURE
        timed = move.get("type") in ("next_go", "call_off")
        seconds = sum(go.times[:-1]) + self._go_notes(step, go).seconds_of(go)
        live = {
            **({} if go.ending else {"seconds": round(seconds, 1)}),
            **self.go_controller.status(),
            "due": {"in": max(left, 0), "of": whole} if timed else None,
            "has_picture": bool(self._go_picture(step)),
        }
        return {**view, "go": {**view["go"], **live}}

    def _go_picture(self, step: Step) -> bytes | None:
        go = self._go(step.state)
        if not (go and go.ending and go.ending.why == "dropped"):
            return None
        return self._store.picture(step.saved.game, go.number, go.ending.card or "")

    def _go(self, state: Any) -> Go | None:
        assert self.kind.go
        return self.kind.go(state)

    def _go_notes(self, step: Step, go: Go) -> GoNotes:
        return GoNotes.read(self._store.notes(step.saved.game, go.number))

    def _subject(self, go: Go) -> str:
        return (
            f"{'Hold-off' if go.can_call_off else self.kind.title}, {count(len(go.held), 'card')}"
        )

    def _go_stage(self, step: Step) -> GoStage | None:
        go, party, settings = self._go(step.state), self._party, step.saved.settings
        if not go or go.ending:
            return None
        player, book, preset = (
            step.state.players[go.seat].name,
            party.rules.book,
            tidy_id(settings["preset"]),
        )
        return GoStage(
            Occasion(kind=self.name, game=step.saved.game, turn=go.number, player=player),
            go,
            self._go_notes(step, go).seconds_of(go),
            book,
            preset if preset in book.presets else "normal",
            party.preferences.profile(player).allowance,
            self._subject(go),
            party.wishes.of(player).recorded,
            bool(settings.get("paused")),
        )
