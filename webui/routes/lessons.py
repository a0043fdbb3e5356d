"""Teaching a card to the camera."""

from __future__ import annotations

from typing import Annotated

from flask import Blueprint, Response, jsonify, request
from pydantic import BaseModel, Field

from posejudge.party.live.lesson import Lesson, Take
from posejudge.party.party import Party
from posejudge.pose import Part
from webui.guard import read
from webui.routes.camera import captured


class _Subject(BaseModel):
    name: Annotated[str, Field(max_length=300)]
    part: Part
    again: bool = False


class _Finish(BaseModel):
    both_sides: bool = False
    in_deck: bool = False


def routes(party: Party) -> Blueprint:
    api, lesson = Blueprint("lessons", __name__), Lesson(party.rules, party.pose_worker)

    @api.post("/lesson")
    def begin() -> Response:
        sent = read(_Subject)
        lesson.begin(sent.name, sent.part, sent.again)
        return jsonify(None)

    @api.post("/lesson/frames")
    @api.post("/lesson/frames/<any(held, free):take>")
    def frame(take: Take | None = None) -> Response:
        return jsonify(lesson.show(request.get_data(), take, captured()))

    @api.post("/lesson/finish")
    def finish() -> Response:
        sent = read(_Finish)
        return jsonify(lesson.finish(sent.both_sides, sent.in_deck))

    @api.post("/lesson/choices")
    def choose() -> Response:
        sent = read(_Finish)
        return jsonify(lesson.choose(sent.both_sides, sent.in_deck))

    return api
