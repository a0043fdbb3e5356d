"""A small rotating file, so that a fault at a party can be looked into afterwards.

It is meant to be sent to a stranger, so nothing logs a player's name, a prompt, a card in a hand,
a room code or a token.
"""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

FILE_NAME = "posejudge.log"
MOST_BYTES, OLDER_FILES = 500_000, 1


class _LogFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk costs the log, and not the party."""


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return self._style.format(record)


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """A bug's traceback goes to the file, and the terminal gets one line that points to it."""
    path = folder / FILE_NAME
    file = _LogFile(path, "a", MOST_BYTES, OLDER_FILES, "utf-8", True, "backslashreplace")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.ERROR)
    notice = "warning: posejudge met a fault, and went on. %(log)s has the details."
    terminal.setFormatter(_OneLine(notice, defaults={"log": path}))
    root, hook = logging.getLogger(), threading.excepthook
    for handler in file, terminal:
        root.addHandler(handler)
    for package in "posejudge", "webui":
        logging.getLogger(package).setLevel(logging.INFO)
    threading.excepthook = lambda fault: root.error("a thread ended", exc_info=fault.exc_value)
    try:
        yield
    finally:
        threading.excepthook = hook
        for handler in file, terminal:
            root.removeHandler(handler)
        with suppress(OSError):
            file.close()
