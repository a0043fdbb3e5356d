"""The host's remote: every control of the game, on one phone. It sees only what that phone does."""

from __future__ import annotations

from typing import Annotated

from flask import Blueprint, Response, abort
from pydantic import BaseModel, Field

from posejudge.games.moves import require
from posejudge.games.registry import PRESENCE_MOVES
from posejudge.party.party import Party
from posejudge.party.sessions.paced import PacedTable
from posejudge.party.sessions.tables import Tables
from webui.guard import read
from webui.routes.phones import token, told
from webui.routes.tables import Change, HostMove, Pause, Ruling


class _Start(BaseModel):
    #: Of the game that this replaces, if there is one.
    revision: int | None = None


class _Cards(BaseModel):
    cards: Annotated[list[str], Field(max_length=12)]


def routes(party: Party, tables: Tables) -> Blueprint:
    api = Blueprint("remote", __name__, url_prefix="/api/remote")

    @api.before_request
    def only_the_remote() -> None:
        party.guests.require_remote(token())

    def refereed() -> PacedTable:
        table = tables.refereed.get(tables.for_phones.name)
        return table or abort(404, "This game has no referee.")

    @api.post("/start")
    def start() -> Response:
        sent, table = read(_Start), tables.for_phones
        unbegun = party.lobby.setting_up or not table.view()
        require(unbegun or sent.revision is not None, "stale", "A game has begun already.")
        tables.start(table.name, sent.revision)
        return told(party, tables)

    @api.post("/moves")
    def play() -> Response:
        sent, table = read(HostMove), tables.for_phones
        assert table.kind.seats
        allowed = sent.move.get("type") in [*PRESENCE_MOVES, *table.kind.seats.remote]
        require(allowed, "not_your_move", "That is not the remote's move to make.")
        # Only the laptop can put a See card on the big screen.
        tables.play(table.name, sent.revision, {**sent.move, "shown": False})
        return told(party, tables)

    @api.post("/undo")
    def undo() -> Response:
        tables.for_phones.undo(read(Change).revision)
        return told(party, tables)

    @api.post("/pause")
    def pause() -> Response:
        sent = read(Pause)
        tables.for_phones.pause(sent.revision, sent.paused)
        return told(party, tables)

    @api.post("/rulings")
    def rule() -> Response:
        sent = read(Ruling)
        refereed().rule(sent.revision, sent.card, sent.discard)
        return told(party, tables)

    @api.post("/as-shown")
    def as_shown() -> Response:
        table = tables.with_goes.get(tables.for_phones.name)
        controller = table.go_controller if table and table.has_a_go() else refereed().controller
        controller.accept(read(_Cards).cards)
        return told(party, tables)

    @api.post("/carry-on")
    def carry_on() -> Response:
        refereed().carry_on()
        return told(party, tables)

    @api.post("/race")
    def race() -> Response:
        refereed().start_race(read(Change).revision)
        return told(party, tables)

    return api
