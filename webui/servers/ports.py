"""Finds a port."""

from __future__ import annotations

import errno
import socket
from collections.abc import Sequence

from posejudge.errors import ServerError


def listen(address: str, ports: Sequence[int], twin: str | None = None) -> list[socket.socket]:
    """At the first of these that is free. `twin` is an IPv6 address to have that port on too."""
    for port in ports:
        try:
            first = socket.create_server((address, port))
            return [first, *_beside(first, twin)] if twin else [first]
        except (OSError, OverflowError) as error:
            busy = getattr(error, "errno", None) == errno.EADDRINUSE
    cause = "is busy" if busy else "is not allowed"
    raise ServerError(f"port {port} {cause}: choose another, or leave out --port")


def _beside(first: socket.socket, address: str) -> list[socket.socket]:
    try:
        return [socket.create_server((address, first.getsockname()[1]), family=socket.AF_INET6)]
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            return []  # IPv6 is switched off.
        first.close()
        raise
