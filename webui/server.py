"""Serves the page on this machine alone, with Waitress."""

from __future__ import annotations

import errno
import logging
import socket
import sys
import threading
from pathlib import Path

from waitress.server import create_server

from posejudge import tracking
from posejudge.errors import InstallError, ServerError
from posejudge.party.house import House
from posejudge.pose import ALL_CLOSE_UPS
from webui.app import create_app
from webui.guard import MAX_FRAME_BYTES

_USUAL_PORTS = [*range(8765, 8785), 0]
_THREADS = 16


class Server:
    def __init__(self, data: Path, rules: Path | None, port: int | None) -> None:
        listener = _listen(port)
        self.house = House(data, rules)
        # Browsers give the camera to localhost without HTTPS.
        self.address = f"http://localhost:{listener.getsockname()[1]}/"
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(self.house),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=MAX_FRAME_BYTES,
            max_request_header_size=32_000,
            inbuf_overflow=MAX_FRAME_BYTES,
            ident="posejudge",
        )

    def run(self) -> None:
        """Returns on Ctrl+C."""
        threading.Thread(target=_warm_up, daemon=True).start()
        try:
            self._waitress.run()
        finally:
            self.house.close()


def _warm_up() -> None:
    """Load the models while the host is still typing names."""
    try:
        tracking.open_eye(ALL_CLOSE_UPS, tracking.Viewing()).close()
    except InstallError as error:
        print(f"warning: {error}. Until then, people must judge.", file=sys.stderr)


def _listen(port: int | None) -> socket.socket:
    for number in _USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server(("127.0.0.1", number))
        except OSError as error:
            cause = "is busy" if error.errno == errno.EADDRINUSE else "is not allowed"
    raise ServerError(f"port {port} {cause}: choose another, or leave out --port")
