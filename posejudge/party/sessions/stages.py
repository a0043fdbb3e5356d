"""Tells the turn controller where a saved game has got to."""

from __future__ import annotations

from posejudge.party.live.controller import Stage
from posejudge.party.party import Party
from posejudge.party.sessions.table import GameView
from posejudge.party.sessions.turn_notes import TurnNotes
from posejudge.party.storage.store import Saved
from posejudge.rules.rulebook import tidy_id
from posejudge.turns.folder import Occasion


def stage_of(party: Party, kind: str, saved: Saved, public: GameView, notes: TurnNotes) -> Stage:
    seat, book = public["gorilla"], party.rules.book
    gorilla: GameView = {"name": "", "cards": []} if seat is None else public["players"][seat]
    cards, player, preset = gorilla["cards"], gorilla["name"], tidy_id(saved.settings["preset"])
    mimed = [see["text"] for see in public.get("see", []) if "text" in see]
    return Stage(
        Occasion(kind=kind, game=saved.game, turn=public["turn"], player=player),
        phase=public["phase"],
        cards={card: public["positions"][card]["clashes"] for card in cards},
        resting=public["resting"],
        book=book,
        # The game may have been saved under a rules file with presets of its own.
        preset=preset if preset in book.presets else "normal",
        allowance=party.preferences.profile(player).allowance,
        subject=" + ".join(mimed),
        recorded=party.wishes.of(player).recorded,
        by_table=notes.by_table,
        pinned=notes.pinned,
        so_far=notes.take.report,
        watched=bool(
            saved.settings["timer"]
            or saved.settings.get("paused")
            or (cards and party.lobby.camera)
        ),
    )
