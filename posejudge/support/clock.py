"""A clock that stands still while the laptop sleeps, and tells when it has woken."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

# Seconds. The clock is read at the first interval, so a wait as long as the second was a sleep.
_READ_EVERY, _ASLEEP_AFTER = 0.5, 5.0


class AwakeClock:
    """`time.monotonic` runs on through a sleep on Windows. Elsewhere, only the date shows one."""

    def __init__(self) -> None:
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._read_at: tuple[float, float] | None = None
        self._slept, self._woke = 0.0, False

    def __call__(self) -> float:
        with self._lock:
            now, date = time.monotonic(), time.time()
            if self._read_at:
                step = now - self._read_at[0]
                self._woke |= max(step, date - self._read_at[1]) > _ASLEEP_AFTER
                self._slept += step if step > _ASLEEP_AFTER else 0
                self._read_at = now, date
            return now - self._slept

    def watch(self, on_wake: Callable[[], None]) -> None:
        """Until this is called, it is an ordinary clock."""

        def run() -> None:
            while not self._closed.wait(_READ_EVERY):
                self()
                with self._lock:
                    woke, self._woke = self._woke, False
                if woke:
                    # It may have to wait for a lock, and the readings must go on meanwhile.
                    threading.Thread(target=on_wake, daemon=True).start()

        self._read_at = time.monotonic(), time.time()
        threading.Thread(target=run, daemon=True).start()

    def close(self) -> None:
        self._closed.set()
