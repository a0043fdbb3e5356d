"""The phones' server. Nothing listens beyond this machine unless the host has invited them."""

from __future__ import annotations

import ipaddress
import logging
import re
import threading
from typing import Any

import ifaddr
from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from posejudge.party.sessions.guests import MOST_GUESTS, Guests
from webui.guard import MAX_PHONE_BYTES
from webui.routes.phones import WAITS_EACH
from webui.servers.connections import MOST_IN_ALL, PhoneChannel
from webui.servers.ports import listen

_USUAL_PORTS = [*range(8800, 8820), 0]
_THREADS = MOST_GUESTS * WAITS_EACH + 8
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vmware|virtual|tun|tap|wg|vpn", re.I)
_log = logging.getLogger(__name__)


class PhoneServer:
    def __init__(self, app: Flask, guests: Guests, any_port: bool = False) -> None:
        self._ports = [0] if any_port else _USUAL_PORTS
        self._app, self._guests, self._lock = app, guests, threading.Lock()
        self._waitress: Any = None
        self._sockets: dict[int, Any] = {}
        self.port: int | None = None

    def open(self) -> None:
        """At the port that it had before, if it can, so that phones find their way back."""
        with self._lock:
            if self.port is None:
                self._listen([*filter(None, [self._guests.port]), *self._ports])
            assert self.port
            self._guests.invite(self.port)

    def shut(self) -> None:
        with self._lock:
            if self.port is not None:
                self.port, sockets = None, self._sockets
                self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))
                self._waitress.task_dispatcher.shutdown(timeout=0)
                self._thread.join(2)

    def addresses(self) -> list[str]:
        """The likeliest first."""
        if self.port is None:
            return []
        return [f"http://{number}:{self.port}/" for number in _own_numbers() or ["127.0.0.1"]]

    def _listen(self, ports: list[int]) -> None:
        listener, self._sockets = listen("0.0.0.0", ports), {}
        self._waitress = create_server(
            self._app,
            map=self._sockets,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=2 * MOST_IN_ALL,  # Never reached, since it would shut everybody out.
            max_request_body_size=MAX_PHONE_BYTES,
            max_request_header_size=32_000,
            ident="posejudge",
        )
        self._waitress.channel_class = PhoneChannel
        self.port = listener.getsockname()[1]
        _log.info("listening for phones at port %s", self.port)
        self._thread = threading.Thread(target=self._waitress.run, daemon=True)
        self._thread.start()


def _own_numbers() -> list[str]:
    """This machine's addresses, with those of a home network before a VPN's or a container's."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for found in (one.ip for one in adapter.ips if isinstance(one.ip, str)):
            number = ipaddress.ip_address(found)
            if not (number.is_loopback or number.is_link_local):
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                ranked.append((virtual, not found.startswith("192.168."), number.is_global, found))
    return [found for *_, found in sorted(ranked)]
