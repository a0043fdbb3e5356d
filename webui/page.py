"""The page itself, and the pictures and facts that never change while the server runs."""

from __future__ import annotations

from flask import Blueprint, Response, current_app, jsonify, request, send_file

from posejudge import bundled
from posejudge.drawing.monkey import MOODS, draw_monkey
from posejudge.party.catalogue import described
from posejudge.pose import PARTS
from posejudge.rules.rulebook import Rulebook


def routes(book: Rulebook) -> Blueprint:
    page = Blueprint("page", __name__)

    @page.get("/")
    def index() -> Response:
        return current_app.send_static_file("index.html")

    @page.get("/api/catalogue")
    def catalogue() -> Response:
        return jsonify(cards=described(book), parts=PARTS, presets=list(book.presets))

    @page.get("/monkey.svg")
    def monkey() -> Response:
        """Cards that have no rule have no picture either, and are left out."""
        named = request.args.get("cards", "").split(",")[: len(PARTS)]
        mood = request.args.get("mood")
        picture = draw_monkey(
            [book.cards[card] for card in named if card in book.cards],
            fur=request.args.get("fur", 0, int),
            marks="plain" not in request.args,
            mood=mood if mood in MOODS else "happy",
        )
        return Response(picture, mimetype="image/svg+xml", headers={"Cache-Control": "max-age=600"})

    @page.get("/sample.mp4")
    def sample() -> Response:
        return send_file(bundled.DEMO_CLIP, "video/mp4")

    return page
