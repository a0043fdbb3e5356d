"""Puts the routes together."""

from __future__ import annotations

import mimetypes

from flask import Flask

from posejudge.party.house import House
from posejudge.party.kinds import KINDS
from posejudge.party.practice import Practice
from posejudge.party.table import Table
from webui import camera, jobs, lessons, page, tables, tuning, turns
from webui.guard import guard


def create_app(house: House) -> Flask:
    # Windows may have any type on record for scripts, and browsers refuse a module without this.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app)
    in_play = {kind: Table(kind, house) for kind in KINDS}
    practice = Practice()
    app.register_blueprint(page.routes(house.rules))
    for api in (
        tables.routes(in_play),
        camera.routes(in_play, house.rules, practice),
        turns.routes(house),
        tuning.routes(house, practice),
        lessons.routes(house.rules),
        jobs.routes(house.jobs),
    ):
        app.register_blueprint(api, url_prefix="/api")
    return app
