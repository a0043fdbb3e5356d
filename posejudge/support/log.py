"""A small rotating file, so that a fault at a party can be looked into afterwards.

It is meant to be sent to a stranger, so nothing logs a player's name, a prompt, a card in a hand,
a room code or a token. The home folder, which is often named after its user, is written as `~`.
"""

from __future__ import annotations

import logging
import os
import re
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
            if self.stream and not Path(self.baseFilename).exists():
                stream, self.stream = self.stream, None
                stream.close()  # It was deleted, and is opened anew.
            super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk costs the log, and not the party."""


class _WithoutHome(logging.Formatter):
    def __init__(self, form: str) -> None:
        super().__init__(form)
        home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises if there is none.)
        homes = [Path(home), Path(os.path.realpath(home))] if home != "~" else []
        # A Windows path is also written with doubled backslashes, or with slashes.
        spellings = {
            spelling
            for path in homes
            if path.name
            for spelling in (str(path), repr(str(path))[1:-1], path.as_posix())
        }
        either = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        self._home = re.compile(rf"(?:{either})(?![\w-])", re.IGNORECASE) if either else None

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        return self._home.sub("~", text) if self._home else text


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return self._style.format(record)


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """A bug's traceback goes to the file, and the terminal gets one line that points to it."""
    path = folder / FILE_NAME
    file = _LogFile(path, "a", MOST_BYTES, OLDER_FILES, "utf-8", True, "backslashreplace")
    file.setFormatter(_WithoutHome("%(asctime)s %(levelname)s %(name)s: %(message)s"))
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
