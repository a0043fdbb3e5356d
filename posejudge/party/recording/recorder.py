"""Records live turns. The referee only puts each frame in a queue, and never waits for the disk."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from posejudge.errors import PosejudgeError
from posejudge.party.recording.writer import Darkroom
from posejudge.party.settings.preferences import Preferences
from posejudge.pose import Stop, Track
from posejudge.referee.verdict import Verdict
from posejudge.rules.format.layers import Tables
from posejudge.support.worker import Apart
from posejudge.turns.folder import Summary
from posejudge.turns.library import Library

#: Bytes of frames that may wait: about a minute and a half.
MOST_WAITING = 300_000_000
_HUNG_AFTER = 120.0
_CATCH_UP = 20.0


class Tape:
    """One turn's recording. Once it is closed, or has failed, it ignores whatever it is given."""

    def __init__(self, camcorder: Camcorder, path: Path) -> None:
        self._camcorder, self.path = camcorder, path
        self.open, self.failed, self.frames = True, False, 0

    def add(self, jpeg: bytes, pose: Track) -> None:
        if self.open and self._camcorder.waiting + len(jpeg) > MOST_WAITING:
            self._camcorder.trouble = "this machine could not keep up"
            self.close()
        self.frames += self.open
        self._send(Darkroom.add, jpeg, pose)

    def stop(self, stop: Stop) -> None:
        self._send(Darkroom.stop, stop)

    def conclude(self, end: float, verdict: Verdict, subject: str) -> None:
        self._send(Darkroom.conclude, end, verdict, subject)

    def close(self) -> None:
        self._send(Darkroom.finish)
        self.open = False

    def _send(self, method: Callable[..., None], *arguments: Any) -> None:
        if self.open:
            self._camcorder.send(self, method, self.path, *arguments)


class Camcorder:
    def __init__(self, library: Library, preferences: Preferences) -> None:
        self._library, self._preferences = library, preferences
        self._darkroom = Apart(Darkroom, background=True)
        self._darkroom.patience = _HUNG_AFTER
        self._errands: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._tapes: list[Tape] = []
        self._lock = threading.Lock()
        self.waiting = 0
        #: Why the last recording stopped early.
        self.trouble: str | None = None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def status(self) -> dict[str, Any]:
        on = self._preferences.recording
        trouble = self.trouble if on else None
        return {"on": on, "folder": str(self._library.path), "trouble": trouble}

    def switch(self, on: bool) -> None:
        if not on:
            self.let_go()
        self._preferences.set_recording(on)

    def warm_up(self) -> None:
        if self._preferences.recording:
            self.send(None, Darkroom.warm_up)

    def begin(self, rules: Tables, summary: Summary) -> Tape | None:
        if not self._preferences.recording:
            return None
        tape, self.trouble = Tape(self, self._library.new_turn()), None
        self._tapes = [*(other for other in self._tapes if other.open), tape]
        self.send(tape, Darkroom.begin, tape.path, rules, summary)
        return tape

    def settle(self, name: str, discarded: Collection[str], end: float | None) -> None:
        self.send(None, Darkroom.settle, self._library.path / name, discarded, end)

    def let_go(self, names: Collection[str] | None = None) -> None:
        """Close these turns' recordings, or all."""
        for tape in self._tapes:
            if names is None or tape.path.name in names:
                tape.close()

    def catch_up(self) -> None:
        """Wait until what has been seen so far is on the disk."""
        done = threading.Event()
        self._errands.put(done.set)
        done.wait(_CATCH_UP)

    def close(self) -> None:
        self.let_go()
        self._errands.put(None)
        self._thread.join(_CATCH_UP)
        self._darkroom.close()

    def send(self, tape: Tape | None, method: Callable[..., None], *arguments: Any) -> None:
        size = sum(len(one) for one in arguments if isinstance(one, bytes))

        def errand() -> None:
            try:
                if not (tape and tape.failed):
                    self._darkroom.call(method, *arguments)
            except PosejudgeError as error:
                self._give_up(tape, error)
            with self._lock:
                self.waiting -= size

        with self._lock:
            self.waiting += size
        self._errands.put(errand)

    def _give_up(self, tape: Tape | None, error: PosejudgeError) -> None:
        self.trouble = str(error)
        if tape:
            tape.open, tape.failed = False, True
            with suppress(PosejudgeError):
                self._darkroom.call(Darkroom.finish, tape.path)

    def _work(self) -> None:
        while errand := self._errands.get():
            errand()
