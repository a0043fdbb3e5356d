"""Follows a saved game from the ready check to the verdict, and judges its frames."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from posejudge.games.moves import require
from posejudge.party.live.intake import FrameIntake
from posejudge.party.live.mime import Mime, Report
from posejudge.party.live.pose_worker import PoseWorker
from posejudge.party.live.ready import ReadyCheck
from posejudge.party.recording.recorder import TurnRecorder
from posejudge.party.settings.accepted import AcceptedPositions
from posejudge.pose import Start
from posejudge.rules.card import Card, close_ups_for
from posejudge.rules.rulebook import Preset, Rulebook
from posejudge.turns.folder import Allowance, Occasion, SavedStart, Summary

_ON_CAMERA = ("ready", "mime", "guess")


@dataclass(frozen=True)
class Stage:
    """Where a game has got to."""

    #: It differs from one turn to the next.
    occasion: Occasion
    phase: str
    #: The Gorilla's cards, each with those that it clashes with.
    cards: Mapping[str, Collection[str]]
    resting: Collection[str]
    book: Rulebook = field(repr=False)
    preset: str
    allowance: Allowance
    #: What was mimed, once the verdict has shown it.
    subject: str = ""

    @property
    def strictness(self) -> Preset:
        return self.allowance.added_to(self.book.preset(self.preset))


class TurnController:
    """After a restart, a mime has no calls, and can be taken again."""

    def __init__(
        self,
        pose_worker: PoseWorker,
        recorder: TurnRecorder,
        accepted: AcceptedPositions,
        clock: Callable[[], float],
    ) -> None:
        self._recorder, self._accepted, self._clock = recorder, accepted, clock
        self._intake = FrameIntake(pose_worker, clock)
        # It is not held while the models look at a frame, so that a grab never waits for them.
        self._lock = threading.RLock()
        self._stage: Stage | None = None
        self._check: ReadyCheck | None = None
        self._mime: Mime | None = None

    @contextmanager
    def one_moment(self) -> Iterator[float]:
        """Gives the time, and judges no frame until the end of the block.

        A move is reported on, saved and then followed inside one, so all three see the same calls.
        """
        with self._lock:
            yield self._clock()

    def report(self, stage: Stage, now: float, tapped: bool) -> tuple[Report, dict[str, bytes]]:
        """What the verdict would be if this stage were followed now. This changes nothing."""
        with self._lock:
            mime = self._mime if self._is_same_turn(stage) else None
            return mime.report(now, tapped) if mime else (Report(), {})

    def follow(self, stage: Stage, now: float, tapped: bool = False, retake: bool = False) -> None:
        """The stage must have been saved. A stop that was `tapped` by the host came late."""
        with self._lock:
            if not self._is_same_turn(stage):
                self._intake.reset()
                self._check = None
            if retake or not self._is_same_turn(stage):
                self._forget_mime()
            before, self._stage = self._stage, stage
            if stage.phase == "ready":
                if self._check is None or before != stage:
                    self._begin_check(stage)
            elif stage.phase != "mime":
                if self._mime:
                    self._mime.pause(now, tapped)
                if self._mime and stage.phase == "verdict":
                    self._mime.conclude(now, stage.subject)
            elif self._mime:
                self._mime.resume(now)
            elif self._check or not stage.cards:
                self._begin_mime(stage, now)

    def _is_same_turn(self, stage: Stage) -> bool:
        return self._stage is not None and stage.occasion == self._stage.occasion

    def _forget_mime(self) -> None:
        if self._mime:
            self._mime.close()
        self._mime = None

    def status(self) -> dict[str, Any]:
        now = self._clock()
        with self._lock:
            return {
                "elapsed": self._mime.elapsed(now) if self._mime else None,
                "resumes_in": self._mime.resumes_in(now) if self._mime else 0,
                "by_table": sorted(self._check.by_table) if self._check else [],
                "accepted": sorted(self._check.accepted) if self._check else [],
                "resting": self._check.resting if self._check else [],
                "recording": self._recorder.status(),
            }

    def show(self, jpeg: bytes, captured: float | None = None) -> dict[str, Any] | None:
        """Judge a frame. None means that a newer one came first, or that no turn is on."""
        with self._intake.newest(captured) as taken:
            with self._lock:
                if taken is None or self._phase not in _ON_CAMERA:
                    return None
                checking = self._check if self._phase == "ready" else None
                target = self._intake.target
                if checking and checking.doubts_the_person(taken):
                    self._intake.choose_again()
            frame = self._intake.process(jpeg, taken)
            with self._lock:
                if target != self._intake.target or self._phase not in _ON_CAMERA:
                    return None
                judge = self._check if self._phase == "ready" else self._mime
                calls = {"phase": self._phase, **(judge.see(frame) if judge else {"cards": {}})}
            return {**frame.to_dict(), **calls}

    @property
    def _phase(self) -> str | None:
        return self._stage.phase if self._stage else None

    def hand_over(self, card: str, to_table: bool) -> None:
        with self._lock:
            self._ready_check(card).hand_over(card, to_table)

    def hold_instead(self, card: str) -> None:
        with self._lock:
            self._ready_check(card).hold_instead(card)

    def accept(self, cards: Collection[str]) -> None:
        with self._lock:
            check = self._ready_check()
            check.accept(cards)
            check.trust_the_person()
            self._remember(check)

    def use_the_rule(self, card: str) -> None:
        with self._lock:
            check = self._ready_check(card)
            check.use_the_rule(card)
            self._remember(check)

    def _remember(self, check: ReadyCheck) -> None:
        assert self._stage
        self._accepted.remember(self._stage.occasion.player, check.accepted)

    def point_at(self, point: tuple[float, float]) -> None:
        with self._lock:
            self._ready_check().trust_the_person()
            self._intake.choose_again(point)

    def _ready_check(self, card: str | None = None) -> ReadyCheck:
        stage, check = self._stage, self._check
        require(stage and check and stage.phase == "ready", "wrong_phase", "The mime has begun.")
        assert stage and check
        require(
            card is None or card in stage.cards, "card_not_held", "The Gorilla lacks that card."
        )
        return check

    def _begin_check(self, stage: Stage) -> None:
        cards, old = self._judgeable(stage), self._check
        self._check = ReadyCheck(stage.cards, cards, self._accepted.of(stage.occasion.player))
        self._forget_mime()
        self._recorder.warm_up()
        self._check.by_table |= old.by_table.intersection(stage.cards) if old else set()
        self._intake.reset(close_ups_for(cards))

    def _begin_mime(self, stage: Stage, now: float) -> None:
        skipped = {*stage.resting, *(self._check.by_table if self._check else ())}
        cards = [card for card in self._judgeable(stage) if card.id not in skipped]
        start = self._check.start(now) if self._check else Start()
        summary = Summary(
            cards=[card.id for card in cards],
            preset=stage.preset,
            close_ups=sorted(self._intake.target.close_ups),
            allowance=stage.allowance,
            start=SavedStart(readings=start.readings, accepted=start.accepted),
            occasion=stage.occasion,
        )
        recording = self._recorder.begin(stage.book.tables, summary)
        self._mime = Mime(cards, stage.strictness.grace, now, recording, start)

    def _judgeable(self, stage: Stage) -> list[Card]:
        known = stage.book.cards
        return [stage.strictness.apply(known[card]) for card in stage.cards if card in known]
