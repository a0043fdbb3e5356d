"""Finds a port."""

from __future__ import annotations

import errno
import socket
from collections.abc import Sequence

from posejudge.errors import ServerError


def listen(address: str, ports: Sequence[int]) -> socket.socket:
    """At the first of these that is free."""
    for port in ports:
        try:
            return socket.create_server((address, port))
        except (OSError, OverflowError) as error:
            busy = getattr(error, "errno", None) == errno.EADDRINUSE
    cause = "is busy" if busy else "is not allowed"
    raise ServerError(f"port {port} {cause}: choose another, or leave out --port")
