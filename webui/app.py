"""Puts the routes together: all of them for the host's own machine, and a few for the phones."""

from __future__ import annotations

import mimetypes
import re

from flask import Flask

from posejudge.party.live.practice import Practice
from posejudge.party.party import House
from posejudge.party.sessions.tables import Tables
from webui import guard
from webui.routes import camera, invitations, jobs, lessons, page, phones, tables, tuning, turns
from webui.servers.phones import Door


def host_app(house: House, in_play: Tables, door: Door) -> Flask:
    app, practice = _app(house, guard.LOOPBACK, guard.MAX_FRAME_BYTES), Practice(house.optics)
    app.register_blueprint(page.routes(house.rules))
    for api in (
        tables.routes(in_play, house.bell),
        camera.routes(in_play.refereed, house.rules, practice),
        turns.routes(house),
        tuning.routes(house, practice),
        lessons.routes(house),
        jobs.routes(house.jobs),
        invitations.routes(house, door),
    ):
        app.register_blueprint(api, url_prefix="/api")
    return app


def phone_app(house: House, in_play: Tables) -> Flask:
    """It has a port and threads of its own, so a phone can neither reach nor slow the host's."""
    app = _app(house, guard.BY_NUMBER, guard.MAX_PHONE_BYTES)
    app.register_blueprint(phones.routes(house, in_play))
    return app


def _app(house: House, names: re.Pattern[str], most_bytes: int) -> Flask:
    # Windows may have any type on record for scripts, and browsers refuse a module without this.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard.guard(app, names, most_bytes)
    app.register_blueprint(page.monkeys(house.rules))
    return app
