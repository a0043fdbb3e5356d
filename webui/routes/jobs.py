"""Slow work under way: how far it has got, its file, and a way to call it off."""

from __future__ import annotations

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, send_file

from posejudge.party.recording.jobs import Jobs


def routes(jobs: Jobs) -> Blueprint:
    api = Blueprint("jobs", __name__)

    @api.get("/jobs/<job>")
    def progress(job: str) -> Response:
        return jsonify(asdict(jobs.find(job)))

    @api.get("/jobs/<job>/file")
    def download(job: str) -> Response:
        found = jobs.find(job)
        if not (found.done and found.download and jobs.file(found).exists()):
            abort(404, "There is no file to download.")
        return send_file(jobs.file(found), as_attachment=True, download_name=found.download)

    @api.post("/jobs/<job>/cancel")
    def cancel(job: str) -> Response:
        jobs.cancel(job)
        return jsonify(None)

    return api
