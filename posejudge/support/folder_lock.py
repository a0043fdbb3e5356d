"""One posejudge to a data folder. The system frees the lock however its holder ends."""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from posejudge.errors import OutputError, ServerError
from posejudge.support.atomic import write_whole
from posejudge.support.reading import file_identity

_LOCK, _ADDRESS = "posejudge.lock", "posejudge.address"
# Seconds for which one that is still starting may take to give its address.
_PATIENCE, _PAUSE = 15.0, 0.1


class FolderInUse(ServerError):
    def __init__(self, folder: Path, address: str | None) -> None:
        super().__init__(f"another posejudge is using {folder}")
        self.address = address


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / _LOCK, timeout=0, mode=0o600, thread_local=False)
        self._identity: object = None
        self._port: int | None = None

    @property
    def held(self) -> bool:
        """A lock whose file has been deleted keeps nobody out."""
        return self._lock.is_locked and self._identity == file_identity(self._folder / _LOCK)

    def take(self, wait_for_address: bool = False) -> None:
        deadline = time.monotonic() + _PATIENCE * wait_for_address
        self._lock.release(force=True)
        while not self._try():
            address = self._address()
            if address or time.monotonic() >= deadline:
                raise FolderInUse(self._folder, address)
            time.sleep(_PAUSE)
        self._identity = file_identity(self._folder / _LOCK)
        (self._folder / _ADDRESS).unlink(missing_ok=True)  # One that was killed left it.
        if self._port:
            self.announce(self._port)

    def announce(self, port: int) -> None:
        self._port = port
        with suppress(OutputError):  # A second one is kept out all the same.
            write_whole(self._folder / _ADDRESS, str(port).encode())

    def release(self) -> None:
        if self.held:
            with suppress(OSError):
                (self._folder / _ADDRESS).unlink()
        self._lock.release(force=True)

    def _try(self) -> bool:
        try:
            self._lock.acquire()
        except Timeout:
            return False
        return True

    def _address(self) -> str | None:
        try:
            return local_address(int((self._folder / _ADDRESS).read_bytes()))
        except (OSError, ValueError):
            return None


def local_address(port: int) -> str:
    """Browsers give the camera to localhost without HTTPS."""
    return f"http://localhost:{port}/"
