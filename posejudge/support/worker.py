"""An object that lives in a process of its own, so that its crashes and its load stay there.

The process ends by itself when this one does, however this one ends.
"""

from __future__ import annotations

import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, cast

from posejudge.errors import CrashError, PosejudgeError

_START = "import sys; sys.path[:] = sys.argv[1:]; import posejudge.support.worker as w; w.serve()"
# About a tenth of a busy core. With less, a replay could wait for minutes on a loaded machine.
_NICENESS = 10
_ANSWER, _REFUSAL, _PROGRESS, _FAULT, _GONE = range(5)
_TO_CLOSE, _TO_DIE = 10.0, 2.0
_STOPPED = "a part of posejudge stopped unexpectedly"
_log = logging.getLogger(__name__)


class _Closable(Protocol):
    def close(self) -> None: ...


Service = TypeVar("Service", bound=_Closable)
Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class _Process:
    """One child process, with its own queues, so that nothing meant for it reaches the next."""

    def __init__(self, make: Callable[[], Any], background: bool, quiet: bool) -> None:
        # In a group of its own, it does not hear Ctrl+C, and so has time to finish its files.
        grouping: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS * background
            grouping = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | priority}
        self.popen = popen = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A windowed program has no standard error to pass on, and `serve` needs one.
            stderr=subprocess.DEVNULL if quiet or sys.stderr is None else None,
            **grouping,
        )
        # Threads work the pipes, so that a process that has hung cannot hold up a call.
        self.inbox: queue.SimpleQueue[tuple[int, Any]] = queue.SimpleQueue()
        self.outbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.outbox.put((make, background))
        threading.Thread(target=_write_calls, args=[popen, self.outbox], daemon=True).start()
        threading.Thread(target=_read_answers, args=[popen, self.inbox], daemon=True).start()

    def end(self, within: float) -> None:
        self.outbox.put(None)
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(within)
        self.popen.kill()
        with suppress(subprocess.TimeoutExpired):  # Until it has gone, it may still write files.
            self.popen.wait(_TO_DIE)


class Worker(Generic[Service]):
    """Takes one call at a time. After a CrashError, the next call starts a new process."""

    def __init__(
        self,
        make: Callable[[], Service],
        background: bool = False,
        on_progress: Callable[[Any], None] = lambda _: None,
        quiet: bool = False,
    ) -> None:
        """A `background` process gets only the time that the others leave.

        Nothing that a `quiet` one prints is shown.
        """
        self._new_process = partial(_Process, make, background, quiet)
        self._on_progress, self._lock = on_progress, threading.Lock()
        self._process: _Process | None = None
        self._ended = False
        #: Seconds after which a silent process counts as hung.
        self.patience: float | None = None

    @property
    def pid(self) -> int | None:
        return process.popen.pid if (process := self._process) else None

    def call(
        self,
        method: Callable[Concatenate[Service, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        try:
            process = self._running()
            process.outbox.put((method, args, kwargs))
            while (message := process.inbox.get(timeout=self.patience))[0] == _PROGRESS:
                self._on_progress(message[1])
                process.outbox.put(_PROGRESS)
            kind, value = message
        except queue.Empty:
            kind, value = _GONE, f"no answer in {self.patience} s"
        except (OSError, ValueError) as error:
            kind, value = _GONE, repr(error)
        if kind in (_FAULT, _GONE):
            if not self._ended:
                level = logging.ERROR if kind == _FAULT else logging.WARNING
                _log.log(level, "a worker stopped in %s: %s", method.__qualname__, value)
            self._end_process(0)
            raise CrashError(_STOPPED)
        if kind == _REFUSAL:
            raise value
        return cast(Answer, value)

    def kill(self) -> None:
        """For good, from any thread. A call under way, or to come, raises CrashError."""
        self._ended = True
        self._end_process(0)

    def close(self) -> None:
        """The same, but the service may close first."""
        self._ended = True
        self._end_process(_TO_CLOSE)

    def _running(self) -> _Process:
        with self._lock:
            if self._ended:
                raise CrashError(_STOPPED)
            self._process = self._process or self._new_process()
            return self._process

    def _end_process(self, within: float) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.end(within)


def _write_calls(process: subprocess.Popen[bytes], outbox: queue.SimpleQueue[Any]) -> None:
    assert process.stdin
    with suppress(OSError), process.stdin:
        while (message := outbox.get()) is not None:
            _send(process.stdin, message)


def _read_answers(
    process: subprocess.Popen[bytes], inbox: queue.SimpleQueue[tuple[int, Any]]
) -> None:
    assert process.stdout
    with suppress(EOFError, OSError, pickle.UnpicklingError), process.stdout:
        while True:
            inbox.put(pickle.load(process.stdout))
    inbox.put((_GONE, f"it ended with status {process.wait()}"))


def _send(pipe: IO[bytes], message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


_answers: IO[bytes] | None = None


def report_progress(progress: Any) -> None:
    """From within a call: pass something to the caller's `on_progress`, and wait for it."""
    if _answers:
        _answer(_PROGRESS, progress)
        try:
            pickle.load(sys.stdin.buffer)
        except EOFError:
            raise SystemExit from None  # The caller has gone.


def _answer(kind: int, value: Any) -> None:
    assert _answers
    try:
        _send(_answers, (kind, value))
    except OSError:
        raise SystemExit from None  # The caller has gone.


def serve() -> None:
    """The process's own side."""
    global _answers
    # Whatever a library prints must not get into the answers.
    _answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with suppress(EOFError, pickle.UnpicklingError, SystemExit):
        make, background = pickle.load(sys.stdin.buffer)
        if background:
            _lower_priority()
        with closing(make()) as service:
            while True:
                method, args, kwargs = pickle.load(sys.stdin.buffer)
                _answer(*_attempt(method, service, *args, **kwargs))
    os._exit(0)  # A model's threads, or an answer that nobody will read, would hold it up.


def _lower_priority() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if sys.platform == "linux":
        # Linux may share the cores out by session first, and this process has one to itself.
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(_NICENESS))


def _attempt(method: Callable[..., Any], /, *args: Any, **kwargs: Any) -> tuple[int, Any]:
    try:
        return _ANSWER, method(*args, **kwargs)
    except PosejudgeError as error:
        return _REFUSAL, error
    except Exception:
        return _FAULT, traceback.format_exc()
