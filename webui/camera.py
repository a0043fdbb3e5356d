"""The browser's frames, and the host's say in how they are judged."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from flask import Blueprint, Response, jsonify, request
from pydantic import BaseModel, Field

from posejudge.party.practice import Practice
from posejudge.party.table import Table
from posejudge.rules.rulebook import Rulebook
from webui.guard import read
from webui.tables import KIND

_Share = Annotated[float, Field(ge=0, le=1)]


class _ReadyCheck(BaseModel):
    """Any one of these."""

    to_table: str | None = None
    to_camera: str | None = None
    hold: str | None = None
    point: tuple[_Share, _Share] | None = None


class _Practice(BaseModel):
    cards: Annotated[list[str], Field(max_length=12)]
    preset: str = "normal"


def routes(tables: Mapping[str, Table], book: Rulebook) -> Blueprint:
    api, practice = Blueprint("camera", __name__), Practice()

    @api.post(f"{KIND}/frames")
    def frame(kind: str) -> Response:
        return jsonify(tables[kind].booth.show(request.get_data()))

    @api.post(f"{KIND}/ready")
    def ready(kind: str) -> Response:
        sent, booth = read(_ReadyCheck), tables[kind].booth
        if card := sent.to_table or sent.to_camera:
            booth.hand_over(card, to_table=bool(sent.to_table))
        if sent.hold:
            booth.hold_instead(sent.hold)
        if sent.point:
            booth.point_at(sent.point)
        return jsonify(tables[kind].view())

    @api.post("/practice")
    def choose() -> Response:
        sent = read(_Practice)
        practice.choose([book.card(card) for card in sent.cards], book.preset(sent.preset))
        return jsonify(None)

    @api.post("/practice/frames")
    def practice_frame() -> Response:
        return jsonify(practice.show(request.get_data()))

    return api
