"""The camera and the microphone in a go of Pile-up or of the hold-off."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel, Field

from posejudge.party.sessions.goes.table import GoTable
from webui.guard import read
from webui.routes.camera import Share, captured, piece_of_sound


class _TakingUp(BaseModel):
    accept: Annotated[list[str], Field(max_length=12)] = []
    point: tuple[Share, Share] | None = None


def routes(tables: Mapping[str, GoTable]) -> Blueprint:
    api = Blueprint("goes", __name__, url_prefix=f"/<any({', '.join(tables)}):kind>/go")

    @api.post("/frames")
    def frame(kind: str) -> Response:
        return jsonify(tables[kind].show_go(request.get_data(), captured()))

    @api.post("/sound")
    def sound(kind: str) -> Response:
        tables[kind].go_controller.hear(*piece_of_sound())
        return jsonify(None)

    @api.post("/ready")
    def ready(kind: str) -> Response:
        sent, controller = read(_TakingUp), tables[kind].go_controller
        if sent.accept:
            controller.accept(sent.accept)
        if sent.point:
            controller.point_at(sent.point)
        return jsonify(tables[kind].view())

    @api.get("/picture")
    def picture(kind: str) -> Response:
        jpeg = tables[kind].go_picture()
        return Response(jpeg, mimetype="image/jpeg") if jpeg else abort(404, "No such picture.")

    return api
