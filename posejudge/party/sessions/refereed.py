"""A table whose turns the camera judges."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from typing import Any

from posejudge.games.moves import Move, Refusal, require
from posejudge.party.live.controller import Stage, TurnController
from posejudge.party.live.mime import Report
from posejudge.party.party import Party
from posejudge.party.sessions.scoring import turn_record
from posejudge.party.sessions.stages import stage_of
from posejudge.party.sessions.stand_ins import swaps_of
from posejudge.party.sessions.swaps import Swaps, with_swaps
from posejudge.party.sessions.table import GameView, Step, Table
from posejudge.party.sessions.turn_notes import Take, TurnNotes
from posejudge.party.sessions.verdicts import Outcomes
from posejudge.party.storage.store import CallPictures, Notes, Saved

_MIMING = ("mime", "guess", "verdict")
_HOLDING = ("ready", *_MIMING)
#: The moves that end a mime which was played out.
_ENDS = ("guess", "resume", "stop")
_RACE_COUNTDOWN = 3.0
#: Seconds that an undo of the timer's stop gives back.
EXTRA_TIME = 10.0
# A running mime's clock and calls are saved this often, in seconds.
_SAVE_EVERY = 1.0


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
        """A turn under way takes up a change to the house rules, or to who holds what."""
        party, lobby = self._party, self._party.lobby
        players = party.preferences.profiles, party.wishes.stored, lobby.people
        settings = party.rules.book, lobby.small_room, *players
        if self._followed_under and all(map(operator.is_, settings, self._followed_under)):
            return
        with self._lock, suppress(Refusal):  # A damaged game says so when it is shown.
            self._followed_under = settings
            if step := self._latest():
                self.controller.follow(self._stage(step), self._party.clock())

    def show(
        self, jpeg: bytes, captured: float | None = None, from_the_page: bool = False
    ) -> dict[str, Any] | None:
        self.follow_settings()
        said = self.controller.show(jpeg, captured, from_the_page)
        if said and said.pop("news", False):  # Of something that the phones show too.
            self._party.notifier.notify()
        return said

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

    # What the host decides, short of a move.

    def hand_over(self, card: str, to_table: bool) -> None:
        with self._deciding("ready", card) as (_, notes):
            notes.by_table = [*(c for c in notes.by_table if c != card), *[card] * to_table]

    def hold_instead(self, card: str) -> None:
        with self._deciding("ready", card) as (_, notes):
            notes.pinned = [card, *(other for other in notes.pinned if other != card)]

    def rule(self, revision: int | None, card: str, discard: bool | None) -> None:
        with self._deciding("verdict", card, revision) as (step, notes):
            self._outcomes(step, notes).rule(card, discard)

    def move_end(self, revision: int, end: float) -> None:
        with self._deciding("verdict", None, revision) as (step, notes):
            self._outcomes(step, notes).move_end(end)

    def follow_replay(self, recording: str, card: str, verdict: str | None) -> None:
        """A ruling in the replay holds on the verdict screen too, now or after an undo."""
        with self._changing(), suppress(Refusal):
            step = self._current()
            for turn in step.state.turn, step.state.turn - 1:
                notes = self._notes(step, turn)
                if (report := notes.take.report) and report.recording == recording:
                    discard = None if verdict is None else verdict == "dropped"
                    Outcomes([card], report, notes.take).rule(card, discard)
                    self._store.keep_notes(step.saved, Notes(turn, notes.model_dump_json()))

    def interrupt(self, unless_watched: bool = False) -> None:
        with self._changing():
            if self.controller.interrupt(unless_watched):
                self._save_progress(self._current())

    def carry_on(self) -> None:
        with self._changing():
            self.controller.carry_on()

    @contextmanager
    def _deciding(
        self, phase: str, card: str | None, revision: int | None = None
    ) -> Iterator[tuple[Step, TurnNotes]]:
        with self._changing():
            step = self._with_view(self._current(revision))
            require(step.state.phase == phase, "wrong_phase", "That cannot be done just now.")
            held = card is None or card in self._stage(step).cards
            require(held, "card_not_held", "The Gorilla lacks that card.")
            notes = self._notes(step)
            yield step, notes
            self._store.keep_notes(step.saved, _packed(step, notes), revise=phase == "verdict")
            self.controller.follow(self._stage(step, notes), self._party.clock())
            if phase == "verdict":
                self._tell_the_replay(self._outcomes(step, notes))

    # The clock.

    def tick(self) -> float | None:
        if self.controller.seconds_until(0) is None:
            return None
        with self._lock:
            step = self._current()
            left = self._time_left(step)
            if left is not None and left <= 0:
                self.play(step.saved.revision, {"type": "stop", "timed": True})
                return None
            self._save_progress(step)
            return min(left or _SAVE_EVERY, _SAVE_EVERY)

    def _time_limit(self, step: Step, notes: TurnNotes) -> float | None:
        timer: int = step.saved.settings["timer"]
        return max(timer, notes.take.limit) if timer else None

    def _time_left(self, step: Step) -> float | None:
        limit = self._time_limit(step, self._notes(step))
        return None if limit is None else self.controller.seconds_until(limit)

    def _save_progress(self, step: Step) -> None:
        notes, now = self._notes(step), self._party.clock()
        notes.take.report = self.controller.report(self._stage(step, notes), now, False, False)[0]
        self._store.keep_notes(step.saved, _packed(step, notes), revise=False)

    # Moves.

    def _allow(self, step: Step, move: Move) -> None:
        if step.state.phase == "race":
            require(self._race_in(step.saved) == 0, "false_start", "Wait for the word go!")

    def _move(self, before: Step, move: Move) -> Step:
        self.follow_settings()
        notes, was, settled = self._notes(before), before.state.phase, None
        swaps = self._swaps(before.state, notes)
        state = self._restocked(self._completed(swaps.play(self.kind.play, before.state, move)))
        if move["type"] == "settle":
            settled = self._agreed(before, notes, move)
        afresh = move["type"] == "retake" or (state.phase == "mime" and was not in _MIMING)
        if afresh and state.phase == "mime":
            gorilla = state.players[state.gorilla].name
            notes.take = Take(swaps=swaps_of(self._party, self._party.rules.book, gorilla))
        same_turn, tapped = state.turn == before.state.turn, move.get("tapped") is True
        current, text = notes if same_turn else TurnNotes(), self._text(state)
        step, report, pictures = self._with_view(Step(before.saved, state), current), None, None
        stage = replace(self._stage(step, current), walked=self._has_walked(before, move))
        with self.controller.one_moment() as now:
            if stage.phase in ("guess", "verdict"):
                last = stage.phase == "verdict"
                notes.take.report, jpegs = self.controller.report(stage, now, tapped, last)
                report = asdict(notes.take.report) if last else None
                pictures = CallPictures(state.turn, jpegs, stage.recorded) if jpegs else None
            elif was in ("mime", "guess") and stage.phase not in _HOLDING and move["type"] in _ENDS:
                # With no cards there is no verdict.
                ended = self.controller.report(self._stage(before, notes), now, False, False)[0]
                settled = Outcomes([], ended, notes.take)
            kept = _packed(before, notes)
            step = replace(
                step, saved=self._store.add_step(step.saved, move, text, report, pictures, kept)
            )
            self.controller.follow(stage, now, tapped, afresh)
        if not same_turn and self._store.notes(step.saved.game, state.turn):
            # They are of a turn that was undone.
            self._store.keep_notes(step.saved, _packed(step, TurnNotes()), revise=False)
        if move["type"] in ("draw", "pass"):
            self._party.see_cards.note_drawn(see.text for see in state.see)
        if settled:
            self._note_turn(before, move, stage.subject, settled)
            if settled.cards:
                self._tell_the_replay(settled)
        self._note_change(step, move["type"])
        return step

    def _note_turn(self, before: Step, move: Move, subject: str, verdict: Outcomes) -> None:
        state = before.state
        seat = getattr(state, "guesser", None)
        if state.phase != "verdict":
            seat = (move.get("player") if seat is None else seat) if move.get("right") else None
        player, guesser = (
            state.players[state.gorilla].name,
            None if seat is None else state.players[seat].name,
        )
        record = turn_record(self._record_id(before), player, subject, guesser, verdict)
        self._party.scores.note_turn(record.id, record)

    def _has_walked(self, before: Step, move: Move) -> bool:
        """Whether the Gorilla is out of place, if this move sets the mime going."""
        if before.state.phase == "guess":
            return bool(move.get("player") == before.state.gorilla)
        return before.state.phase == "look" and before.saved.settings.get("pace") == "auto"

    def _agreed(self, step: Step, notes: TurnNotes, move: Move) -> Outcomes:
        """The move that leaves a verdict has the last word on it."""
        outcomes = self._outcomes(step, notes)
        if type(move.get("end")) in (int, float):
            outcomes.move_end(move["end"])
        outcomes.agree(move.get("dropped", []), not move.get("unasked"))
        return outcomes

    def _tell_the_replay(self, outcomes: Outcomes) -> None:
        if name := outcomes.report.recording:
            self._party.editor.settle(
                name, outcomes.dropped, outcomes.early_end, outcomes.undecided
            )

    def _undone(self, later: Step, step: Step) -> None:
        notes = self._notes(step)
        if step.state.phase in _MIMING:
            self._party.scores.note_turn(self._record_id(step), None)
        if later.saved.report and not notes.take.report:  # Version 1 kept no notes.
            notes.take.report = Report(**later.saved.report)
        if (later.saved.move or {}).get("timed"):
            notes.take.limit = (self._time_limit(step, notes) or 0) + EXTRA_TIME
        if notes != self._notes(step):
            self._store.keep_notes(step.saved, _packed(step, notes), revise=False)

    def _follow(self, step: Step, change: str) -> Step:
        step = self._with_view(step)
        self.controller.follow(self._stage(step), self._party.clock())
        return super()._follow(step, change)

    # Views.

    def _public(self, step: Step) -> GameView:
        step = self._with_view(step, notes := self._notes(step))
        shared = self._shared(step, notes)
        live = {**self.controller.status(), **shared["live"]}
        return {**(step.public or {}), **shared, "live": live, "report": self._report(step)}

    def _shared(self, step: Step, notes: TurnNotes) -> GameView:
        """What the phones are told too."""
        status, deciding = self.controller.status(), step.state.phase == "verdict"
        live = {key: status[key] for key in ("resumes_in", "interrupted", "resting", "near")}
        return {
            "verdict": self._outcomes(step, notes).to_dict() if deciding else None,
            "timed_out": bool((step.saved.move or {}).get("timed")),
            "live": {**live, "time_limit": self._time_limit(step, notes)},
            "race_in": self._race_in(step.saved),
        }

    def _report(self, step: Step) -> GameView | None:
        """It names no recording or picture that is not there, as on a full disk."""
        if not (report := step.saved.report):
            return None
        name, turn = report.get("recording"), (step.saved.game, step.state.turn)
        cards = {
            card: {**said, "has_picture": bool(self._store.picture(*turn, card))}
            for card, said in report["cards"].items()
        }
        recorded = name and self._party.recorder.has(name)
        return {**report, "cards": cards, "recording": name if recorded else None}

    def _own(self, step: Step, seat: int | None) -> GameView:
        notes = self._notes(step)
        own = self._shown(step.state, self._seats.view(step.state, seat), notes)
        return {**own, **self._shared(step, notes)}

    def _race_in(self, saved: Saved) -> float | None:
        revision, starts = self._race
        return max(starts - self._party.clock(), 0) if revision == saved.revision else None

    def _with_view(self, step: Step, notes: TurnNotes | None = None) -> Step:
        if step.public:
            return step
        view = self.kind.view(step.state, None)
        return replace(step, public=self._shown(step.state, view, notes or self._notes(step)))

    def _shown(self, state: Any, view: GameView, notes: TurnNotes) -> GameView:
        done = state.gorilla if state.phase in _HOLDING else None
        book = self._party.rules.book  # Each read looks at the file.
        swaps = [
            {} if seat == done else swaps_of(self._party, book, player.name)
            for seat, player in enumerate(state.players)
        ]
        return with_swaps(self._swaps(state, notes).shown(view), swaps, book)

    def _swaps(self, state: Any, notes: TurnNotes) -> Swaps:
        book = self._party.rules.book
        if state.phase not in _HOLDING:
            return Swaps([], {}, book)
        gorilla, swaps = state.players[state.gorilla], notes.take.swaps
        if swaps is None or state.phase == "ready":
            swaps = swaps_of(self._party, book, gorilla.name)
        return Swaps(gorilla.cards, swaps, book)

    def _notes(self, step: Step, turn: int | None = None) -> TurnNotes:
        turn = step.state.turn if turn is None else turn
        return TurnNotes.read(self._store.notes(step.saved.game, turn))

    def _outcomes(self, step: Step, notes: TurnNotes) -> Outcomes:
        stage = self._stage(step, notes)
        held = [card for card in stage.cards if card not in stage.resting]
        return Outcomes(held, Report(**step.saved.report or {}), notes.take)

    def _stage(self, step: Step, notes: TurnNotes | None = None) -> Stage:
        notes = notes or self._notes(step)
        public = self._with_view(step, notes).public or {}
        return stage_of(self._party, self.name, step.saved, public, notes)


def _packed(step: Step, notes: TurnNotes) -> Notes:
    return Notes(step.state.turn, notes.model_dump_json())
