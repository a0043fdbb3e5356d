"""Puts the routes together."""

from __future__ import annotations

import mimetypes

from flask import Flask

from posejudge.party.kinds import KINDS
from posejudge.party.store import Store
from posejudge.party.table import Table
from posejudge.rules.rulebook import Rulebook
from webui import camera, page, tables
from webui.guard import guard


def create_app(store: Store, book: Rulebook) -> Flask:
    # Windows may have any type on record for scripts, and browsers refuse a module without this.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app)
    in_play = {kind: Table(kind, store, book) for kind in KINDS}
    app.register_blueprint(page.routes(book))
    app.register_blueprint(tables.routes(in_play), url_prefix="/api")
    app.register_blueprint(camera.routes(in_play, book), url_prefix="/api")
    return app
