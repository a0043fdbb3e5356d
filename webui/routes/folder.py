"""What the host must know about the data folder."""

from __future__ import annotations

from dataclasses import asdict

from flask import Blueprint, Response, jsonify

from posejudge.party.party import Party


def routes(party: Party) -> Blueprint:
    api = Blueprint("folder", __name__)

    @api.get("/folder")
    def news() -> Response:
        notices = [asdict(notice) for notice in party.folder.notices]
        return jsonify(notices=notices, ask_recording=party.preferences.must_ask)

    @api.post("/folder/notices/<notice>/dismiss")
    def dismiss(notice: str) -> Response:
        party.folder.dismiss(notice)
        return news()

    return api
