"""A real party server in a process of its own, and a client for it, on loopback."""

from __future__ import annotations

import http.client
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any


class Refused(Exception):
    def __init__(self, status: int, answer: Any) -> None:
        super().__init__(status, answer)
        self.status, self.answer = status, answer


class Client:
    """One connection, kept open as a browser keeps it."""

    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers: dict[str, str] = {}

    def ask(self, method: str, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        self.connection.request(method, path, body, self.headers)
        answer = self.connection.getresponse()
        return answer.status, answer.read()

    def get(self, path: str) -> Any:
        return _understood(*self.ask("GET", f"/api/{path}"))

    def post(self, path: str, body: Any) -> Any:
        sent = body if isinstance(body, bytes) else json.dumps(body).encode()
        return _understood(*self.ask("POST", f"/api/{path}", sent))

    def play(self, kind: str, move: str, **details: Any) -> Any:
        sent = {"revision": self.get(kind)["revision"], "move": {"type": move, **details}}
        return self.post(f"{kind}/moves", sent)


def _understood(status: int, answer: bytes) -> Any:
    if status != 200:
        raise Refused(status, json.loads(answer))
    return json.loads(answer)


class PartyServer:
    def __init__(self, data: Path) -> None:
        self.data, self.port = data, 0
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def start(self) -> None:
        command = ["serve", "--no-browser", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "posejudge", *command],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        assert self.process.stdout
        found = re.search(r":(\d+)/", self.process.stdout.readline())
        if not found:
            raise SystemExit(f"the server did not start: {self.complaints()}")
        self.port = int(found[1])

    def client(self) -> Client:
        return Client(self.port)

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def complaints(self) -> str:
        """All that it has written to standard error."""
        self._log.seek(0)
        return self._log.read()

    def __enter__(self) -> PartyServer:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.communicate()
        self._log.close()
