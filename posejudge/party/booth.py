"""The referee's booth: follows a game from the ready check to the verdict."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any

from posejudge.games.moves import require
from posejudge.party.lens import Lens
from posejudge.party.mime import Mime, Report
from posejudge.party.ready import ReadyCheck
from posejudge.rules.card import Card, close_ups_for
from posejudge.rules.rulebook import Preset, Rulebook

_ON_CAMERA = ("ready", "mime", "guess")


@dataclass(frozen=True)
class Stage:
    """Where a game has got to."""

    #: Anything that differs from one turn to the next.
    turn: object
    phase: str
    #: The Gorilla's cards, each with those that it clashes with.
    cards: Mapping[str, Collection[str]]
    resting: Collection[str]
    preset: Preset


class Booth:
    """Nothing here is saved. After a restart, a mime has no calls, and can be taken again."""

    def __init__(self, book: Rulebook) -> None:
        self._book, self._lens = book, Lens()
        self._stage: Stage | None = None
        self._check: ReadyCheck | None = None
        self._mime: Mime | None = None

    def follow(self, stage: Stage, tapped: bool = False) -> None:
        """`tapped` says that a stop came from the host's hand, and so came late."""
        now = monotonic()
        with self._lens.lock:
            if self._stage is None or stage.turn != self._stage.turn:
                self._lens.reset()
                self._check = self._mime = None
            before, self._stage = self._stage, stage
            if stage.phase == "ready":
                if self._check is None or before != stage:
                    self._begin_check(stage)
            elif stage.phase != "mime":
                if self._mime:
                    self._mime.pause(now, tapped)
            elif self._mime:
                self._mime.resume(now)
            elif self._check or not stage.cards:
                skipped = {*stage.resting, *(self._check.by_table if self._check else ())}
                cards = [card for card in self._judgeable(stage) if card.id not in skipped]
                self._mime = Mime(cards, stage.preset.grace, now)

    def forget_mime(self) -> None:
        with self._lens.lock:
            self._mime = None

    def status(self) -> dict[str, Any]:
        now = monotonic()
        with self._lens.lock:
            return {
                "elapsed": self._mime.elapsed(now) if self._mime else None,
                "resumes_in": self._mime.resumes_in(now) if self._mime else 0,
                "by_table": sorted(self._check.by_table) if self._check else [],
                "resting": self._check.resting if self._check else [],
            }

    def show(self, jpeg: bytes) -> dict[str, Any] | None:
        """Judge a frame. None means that a newer one came first, or that no turn is on."""
        with self._lens.newest() as arrived:
            phase = self._stage.phase if self._stage else None
            if arrived is None or phase not in _ON_CAMERA:
                return None
            if phase == "ready" and self._check and self._check.doubts_the_person(arrived):
                self._lens.choose_again()
            glimpse = self._lens.look(jpeg, arrived)
            judge = self._check if phase == "ready" else self._mime
            return {"phase": phase, **glimpse.to_dict(), **(judge.see(glimpse) if judge else {})}

    def report(self) -> tuple[Report, dict[str, bytes]]:
        with self._lens.lock:
            return self._mime.report(monotonic()) if self._mime else (Report(), {})

    def hand_over(self, card: str, to_table: bool) -> None:
        with self._lens.lock:
            self._ready_check(card).hand_over(card, to_table)

    def hold_instead(self, card: str) -> None:
        with self._lens.lock:
            self._ready_check(card).hold_instead(card)

    def point_at(self, point: tuple[float, float]) -> None:
        with self._lens.lock:
            self._ready_check().trust_the_person()
            self._lens.choose_again(point)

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
        self._check, self._mime = ReadyCheck(stage.cards, cards), None
        self._check.by_table |= old.by_table.intersection(stage.cards) if old else set()
        self._lens.reset(close_ups_for(cards))

    def _judgeable(self, stage: Stage) -> list[Card]:
        known = self._book.cards
        return [stage.preset.apply(known[card]) for card in stage.cards if card in known]
