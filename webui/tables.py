"""Games and their moves. Every change answers with the room's new view."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel

from posejudge.party.kinds import KINDS, Settings, Setup
from posejudge.party.table import Table
from webui.guard import read

#: The start of a route that names one of the kinds of game.
KIND = f"/<any({', '.join(KINDS)}):kind>"


class _Change(BaseModel):
    #: The view that the sender was looking at. A second click or a stale tab has an old one.
    revision: int


class _NewGame(Setup):
    revision: int | None = None


class _Move(_Change):
    move: dict[str, Any]


class _NewSettings(_Change):
    settings: Settings


def routes(tables: Mapping[str, Table]) -> Blueprint:
    api = Blueprint("tables", __name__)

    @api.get(KIND)
    def view(kind: str) -> Response:
        return jsonify(tables[kind].view())

    @api.post(KIND)
    def begin(kind: str) -> Response:
        sent = read(_NewGame)
        return jsonify(tables[kind].begin(sent, sent.revision))

    @api.post(f"{KIND}/moves")
    def play(kind: str) -> Response:
        sent = read(_Move)
        return jsonify(tables[kind].play(sent.revision, sent.move))

    @api.post(f"{KIND}/undo")
    def undo(kind: str) -> Response:
        return jsonify(tables[kind].undo(read(_Change).revision))

    @api.post(f"{KIND}/settings")
    def settings(kind: str) -> Response:
        sent = read(_NewSettings)
        return jsonify(tables[kind].change_settings(sent.revision, sent.settings))

    @api.get("/game/secret")
    def secret() -> Response:
        return jsonify(tables["game"].gorillas_secret())

    @api.get(f"{KIND}/picture")
    def picture(kind: str) -> Response:
        jpeg = tables[kind].picture(request.args.get("card", ""))
        return Response(jpeg, mimetype="image/jpeg") if jpeg else abort(404, "No such picture.")

    return api
