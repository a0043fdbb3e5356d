"""The browser's frames, and the host's say in how they are judged."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any

from flask import Blueprint, Response, abort, jsonify, request
from pydantic import BaseModel, Field

from posejudge.party.live.practice import Practice
from posejudge.party.live.shedding import Shedding
from posejudge.party.party import Party
from posejudge.party.sessions.goes.table import GoTable
from posejudge.party.sessions.refereed import RefereedTable
from posejudge.party.sessions.tables import REFEREED
from posejudge.rules.format.files import MAX_BYTES
from webui.guard import read, read_query
from webui.routes.tuning import Draft

#: The start of a route that names a kind of game whose mimes the camera judges.
REFEREED_KIND = f"/<any({', '.join(REFEREED)}):kind>"
_LONGEST_SOUND = 5
_Share = Annotated[float, Field(ge=0, le=1)]


class _TakingUp(BaseModel):
    accept: Annotated[list[str], Field(max_length=12)] = []
    point: tuple[_Share, _Share] | None = None


class _ReadyCheck(_TakingUp):
    """Any one of these."""

    to_table: str | None = None
    to_camera: str | None = None
    hold: str | None = None
    use_the_rule: str | None = None


class _Practice(Draft):
    cards: Annotated[list[str], Field(max_length=12)]
    preset: str = "normal"


class _Timing(BaseModel):
    captured: Annotated[float, Field(gt=-1e12, lt=1e12)] | None = None
    #: The camera's frames since the last one that was sent.
    skipped: Annotated[int | None, Field(ge=0)] = None


class _Sound(BaseModel):
    #: Of its first sample, on the clock that the frames are timed by.
    captured: Annotated[float, Field(gt=-1e12, lt=1e12)]
    rate: Annotated[int, Field(ge=8000, le=192_000)]


def captured() -> float | None:
    """When the sender took the frame, in seconds on any steady clock of its own."""
    return read_query(_Timing).captured


def _judged(
    show: Callable[[bytes, float | None], dict[str, Any] | None], shedding: Shedding
) -> Response:
    sent = read_query(_Timing)
    call = show(request.get_data(), sent.captured)
    if sent.skipped is not None:
        shedding.note(sent.skipped, judged=call is not None)
    return jsonify(call and {**call, "longest_side": shedding.longest_side})


def _piece_of_sound() -> tuple[bytes, int, float]:
    """The request's samples, their rate, and when the first was captured."""
    sent, samples = read_query(_Sound), request.get_data()
    if len(samples) % 2 or len(samples) > 2 * sent.rate * _LONGEST_SOUND:
        abort(400, f"Send up to {_LONGEST_SOUND} s of 16-bit samples, in one channel.")
    return samples, sent.rate, sent.captured


def routes(tables: Mapping[str, RefereedTable], party: Party, practice: Practice) -> Blueprint:
    api = Blueprint("camera", __name__)

    @api.post(f"{REFEREED_KIND}/frames")
    def frame(kind: str) -> Response:
        show = partial(tables[kind].show, from_the_page="skipped" in request.args)
        return _judged(show, party.shedding)

    @api.post(f"{REFEREED_KIND}/sound")
    def sound(kind: str) -> Response:
        tables[kind].controller.hear(*_piece_of_sound())
        return jsonify(None)

    @api.post(f"{REFEREED_KIND}/ready")
    def ready(kind: str) -> Response:
        sent, controller = read(_ReadyCheck), tables[kind].controller
        if card := sent.to_table or sent.to_camera:
            tables[kind].hand_over(card, to_table=bool(sent.to_table))
        if sent.hold:
            tables[kind].hold_instead(sent.hold)
        if sent.accept:
            controller.accept(sent.accept)
        if sent.use_the_rule:
            controller.use_the_rule(sent.use_the_rule)
        if sent.point:
            controller.point_at(sent.point)
        return jsonify(tables[kind].view())

    @api.post("/practice")
    def choose() -> Response:
        sent = read(_Practice, MAX_BYTES)
        book = party.rules.drafted(sent.draft)
        practice.choose([book.card(card) for card in sent.cards], book.preset(sent.preset))
        return jsonify(None)

    @api.post("/practice/frames")
    def practice_frame() -> Response:
        return jsonify(practice.show(request.get_data(), captured(), not party.lobby.small_room))

    return api


def go_routes(tables: Mapping[str, GoTable], shedding: Shedding) -> Blueprint:
    """The same, in a go of Pile-up or of the hold-off."""
    api, go = Blueprint("goes", __name__), f"/<any({', '.join(tables)}):kind>/go"

    @api.post(f"{go}/frames")
    def frame(kind: str) -> Response:
        return _judged(tables[kind].show_go, shedding)

    @api.post(f"{go}/sound")
    def sound(kind: str) -> Response:
        tables[kind].go_controller.hear(*_piece_of_sound())
        return jsonify(None)

    @api.post(f"{go}/ready")
    def ready(kind: str) -> Response:
        sent, controller = read(_TakingUp), tables[kind].go_controller
        if sent.accept:
            controller.accept(sent.accept)
        if sent.point:
            controller.point_at(sent.point)
        return jsonify(tables[kind].view())

    @api.get(f"{go}/picture")
    def picture(kind: str) -> Response:
        jpeg = tables[kind].go_picture()
        return Response(jpeg, mimetype="image/jpeg") if jpeg else abort(404, "No such picture.")

    return api
