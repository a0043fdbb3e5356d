"""An object that lives in a process of its own, so that its crashes and its load stay there.

The process ends by itself when this one does, however this one ends.
"""

from __future__ import annotations

import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import IO, Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, cast

from posejudge.errors import CrashError, PosejudgeError

_START = "import sys; sys.path[:] = sys.argv[1:]; import posejudge.support.worker as w; w.serve()"
# About a tenth of a busy core. With less, a replay could wait for minutes on a loaded machine.
_NICENESS = 10
_ANSWER, _REFUSAL, _PROGRESS, _GONE = range(4)


class _Closable(Protocol):
    def close(self) -> None: ...


Service = TypeVar("Service", bound=_Closable)
Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Worker(Generic[Service]):
    """Takes one call at a time. After a CrashError, the next call starts a new service."""

    def __init__(
        self,
        make: Callable[[], Service],
        background: bool = False,
        on_progress: Callable[[Any], None] | None = None,
        quiet: bool = False,
    ) -> None:
        """A `background` process gets only the time that the others leave.

        Nothing that a `quiet` one prints is shown.
        """
        self._quiet = quiet
        self._make, self._background, self._on_news = make, background, on_progress
        self._process: subprocess.Popen[bytes] | None = None
        #: Seconds after which a silent process counts as hung.
        self.patience: float | None = None

    def call(
        self,
        method: Callable[Concatenate[Service, Arguments], Answer],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        kind: int = _GONE
        value: Any = None
        with suppress(OSError, ValueError, queue.Empty):
            self._start()
            self._outbox.put((method, args, kwargs))
            while (message := self._inbox.get(timeout=self.patience))[0] == _PROGRESS:
                if self._on_news:
                    self._on_news(message[1])
            kind, value = message
        if kind == _GONE:
            self.kill()
            raise CrashError("a part of posejudge stopped unexpectedly")
        if kind == _REFUSAL:
            raise value
        return cast(Answer, value)

    def kill(self) -> None:
        """Any thread may call this. A call that is under way raises CrashError."""
        process, self._process = self._process, None
        if process:
            process.kill()
            self._outbox.put(None)

    def close(self) -> None:
        """Lets the service close first."""
        process, self._process = self._process, None
        if process:
            self._outbox.put(None)
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)

    def _start(self) -> None:
        if self._process:
            return
        # In a group of its own, it does not hear Ctrl+C, and so has time to finish its files.
        grouping: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS * self._background
            grouping = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | priority}
        process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A windowed program has no standard error to pass on, and `serve` needs one.
            stderr=subprocess.DEVNULL if self._quiet or sys.stderr is None else None,
            **grouping,
        )
        self._process = process
        # Threads work the pipes, so that a process that has hung cannot hold up a call.
        self._inbox: queue.SimpleQueue[tuple[int, Any]] = queue.SimpleQueue()
        self._outbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._outbox.put((self._make, self._background))
        threading.Thread(target=_write_calls, args=[process, self._outbox], daemon=True).start()
        threading.Thread(target=_read_answers, args=[process, self._inbox], daemon=True).start()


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
    inbox.put((_GONE, None))
    process.wait()


def _send(pipe: IO[bytes], message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


_answers: IO[bytes] | None = None


def tell(news: Any) -> None:
    """From within a call: pass something to the caller's `on_news`."""
    if _answers:
        _answer(_PROGRESS, news)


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
        traceback.print_exc()
        return _GONE, None
