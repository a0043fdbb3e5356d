"""Makes the moves that the clock makes, whether or not any page is open."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterable

from posejudge.errors import PosejudgeError
from posejudge.party.sessions.notifier import ChangeNotifier
from posejudge.party.sessions.table import Table

_LONGEST_SLEEP, _RETRY = 60.0, 1.0
_log = logging.getLogger(__name__)


class Timekeeper:
    """It sleeps until a table's next deadline, or until anything changes."""

    def __init__(self, tables: Iterable[Table], notifier: ChangeNotifier) -> None:
        self._tables, self._notifier, self._closed = list(tables), notifier, False
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._notifier.notify()
        self._thread.join(5)

    def _run(self) -> None:
        stamp = self._notifier.stamp
        while not self._closed:
            waits = [wait for wait in map(_tick, self._tables) if wait is not None]
            self._notifier.wait(stamp, min(waits, default=_LONGEST_SLEEP), "timekeeper", 1)
            stamp = self._notifier.stamp


def _tick(table: Table) -> float | None:
    try:
        return table.tick()
    except PosejudgeError:  # Such as a full disk, which the next move of a person's will report.
        return _RETRY
    except Exception:
        _log.exception("the clock of %s failed", table.name)
        return _LONGEST_SLEEP
