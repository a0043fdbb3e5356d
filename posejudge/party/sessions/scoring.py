"""Turns the end of a mime, or of a game, into a record for the night's score."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from posejudge.games.registry import Kind
from posejudge.highlights.records import GameRecord, Place, TurnRecord
from posejudge.party.sessions.verdicts import Outcomes
from posejudge.party.settings.wishes import StoredWishes
from posejudge.turns.folder import Ruling, SavedCall
from posejudge.turns.outcome import card_outcome


def game_record(record_id: str, kind: Kind[Any], state: Any, wishes: StoredWishes) -> GameRecord:
    names = [one.name for one in state.players]
    monkeys = dict(zip(names, wishes.monkeys(names), strict=True))
    standings = sorted(kind.result(state), key=lambda one: one.score, reverse=True)
    places = [
        Place(
            name=one.name,
            place=1 + sum(other.score > one.score for other in standings),
            words=one.words,
            score=[*one.score] if kind.has_bests else None,
            monkey=monkeys.get(one.name),
        )
        for one in standings
        if not one.bot
    ]
    now = datetime.now().astimezone()
    return GameRecord(id=record_id, at=now, title=kind.title, places=places, players=len(standings))


def turn_record(
    record_id: str, player: str, subject: str, guesser: str | None, verdict: Outcomes
) -> TurnRecord:
    report, end, outcomes = verdict.report, verdict.early_end, {}
    for card in verdict.cards:
        said, discard = report.cards.get(card), verdict.discard(card)
        ruling = None if discard is None else Ruling(verdict="dropped" if discard else "kept")
        outcomes[card] = card_outcome(SavedCall(**said) if said else None, ruling, end)
    return TurnRecord(
        id=record_id,
        at=datetime.now().astimezone(),
        player=player,
        subject=subject,
        seconds=report.seconds if end is None else end,
        guesser=guesser,
        recording=report.recording,
        stops=report.stops,
    ).under(outcomes)
