"""A link as a QR code."""

import io

import segno
from flask import Response


def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(
        picture, kind="svg", dark="#2a1a0e", light="#fff", omitsize=True
    )
    return Response(picture.getvalue(), mimetype="image/svg+xml")
