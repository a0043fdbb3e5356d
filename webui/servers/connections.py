"""Shares out the phones' connections, so that no device can use them all up.

Waitress has one limit for everybody, at which it stops accepting, and its timeout starts again
with every byte.
"""

from __future__ import annotations

import socket
from collections import Counter
from contextlib import suppress
from time import monotonic
from typing import Any

from waitress.channel import HTTPChannel

#: A browser opens six. A whole room can have one address, behind a Wi-Fi extender.
MOST_EACH = 80
#: With the host's own, this stays under the 256 open files that macOS allows by default.
MOST_IN_ALL = 180
#: Seconds in which a connection must bring a whole request.
PATIENCE = 30.0


class PhoneChannel(HTTPChannel):
    """One connection. All but `service` runs on the server's one thread for sockets."""

    def __init__(self, server: Any, sock: socket.socket, addr: Any, adj: Any, map: Any) -> None:
        self._address, self._since = addr[0], monotonic()
        super().__init__(server, sock, addr, adj, map)
        channels: list[PhoneChannel] = [*server.active_channels.values()]
        counts = Counter(channel._address for channel in channels)
        ((greediest, most),) = counts.most_common(1)
        if most > MOST_EACH or len(channels) > MOST_IN_ALL:
            idle = [one for one in channels if one._address == greediest and not one.requests]
            min(idle, key=lambda one: one._since, default=self).handle_close()

    def service(self) -> None:
        self._since = monotonic()
        super().service()
        self._since = monotonic()

    def send(self, data: bytes, do_close: bool = True) -> int:
        """A film may take longer than that to fetch."""
        sent: int = super().send(data, do_close)
        self._since = monotonic() if sent else self._since
        return sent

    def readable(self) -> bool:
        if not (self.requests or self.will_close) and monotonic() - self._since > PATIENCE:
            # Waitress closes it once it can be written to, which this brings about.
            self.will_close = True
            with suppress(OSError):
                if self.socket:
                    self.socket.shutdown(socket.SHUT_RDWR)
        return super().readable()
