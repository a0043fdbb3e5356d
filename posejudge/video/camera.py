"""Live pictures. Whoever asks gets the newest frame, never one that waited in a buffer."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter  # On Windows, `monotonic` moves in steps of half a frame.

import cv2

from posejudge.errors import CameraError
from posejudge.video.frame import Frame, fitted
from posejudge.video.recording import Recording

_FIRST_FRAME_WITHIN = 3.0
# A camera that has sent nothing for this many seconds is taken to be gone.
_GONE_AFTER = 6.0

#: Is given an event that tells it when to stop.
_Source = Callable[[threading.Event], Generator[Frame, None, None]]


class Feed:
    """Drains a source on its own thread, and keeps only the last frame."""

    def __init__(self, source: _Source, patience: float | None = None) -> None:
        self._patience = patience
        self._stop = threading.Event()
        self._changed = threading.Condition()
        self._newest: Frame | None = None
        self._ended = False
        self._error: Exception | None = None
        #: Whether the source stopped answering, as an unplugged camera may.
        self.stalled = False
        self._thread = threading.Thread(
            target=self._drain, args=[source(self._stop)], name="posejudge-camera", daemon=True
        )
        self._thread.start()

    def frames(self) -> Iterator[Frame]:
        while True:
            with self._changed:
                self.stalled = not self._changed.wait_for(
                    lambda: self._newest is not None or self._ended, self._patience
                )
                frame, self._newest = self._newest, None
            if frame is None:
                break
            yield frame
        if self._error:
            raise self._error

    def close(self) -> None:
        self._stop.set()
        self._thread.join(1)  # A read from a dead camera may never return.

    def _drain(self, source: Generator[Frame, None, None]) -> None:
        try:
            with closing(source):
                for frame in source:
                    with self._changed:
                        self._newest = frame
                        self._changed.notify()
                    if self._stop.is_set():
                        break
        except Exception as error:
            self._error = error
        with self._changed:
            self._ended = True
            self._changed.notify()


def play(recording: Recording) -> Feed:
    """A file at its own speed, standing in for a camera."""

    def source(stop: threading.Event) -> Generator[Frame, None, None]:
        began = None
        with closing(recording.frames()) as frames:
            for frame in frames:
                began = perf_counter() if began is None else began
                if stop.wait(began + frame.time - perf_counter()):
                    return
                yield frame

    return Feed(source)


def open_camera(number: int) -> Feed:
    cv2.setLogLevel(0)  # OpenCV complains at length of each back end that it tries.
    capture = cv2.VideoCapture(number)
    if not capture.isOpened():
        capture.release()
        raise CameraError(_why_not(number))
    # Most webcams reach 30 frames a second at 720p only when compressed.
    capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1280)
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 720)

    def source(stop: threading.Event) -> Generator[Frame, None, None]:
        began, answered = None, perf_counter()
        try:
            while not stop.is_set():
                arrived, image = capture.read()
                now = perf_counter()
                if arrived:
                    began, answered = now if began is None else began, now
                    yield Frame(now - began, fitted(image))
                elif began is None and now - answered > _FIRST_FRAME_WITHIN:
                    raise CameraError(_busy(number))
                else:
                    stop.wait(0.02)
        finally:
            capture.release()

    return Feed(source, _GONE_AFTER)


def _busy(number: int) -> str:
    return f"camera {number} is busy or not allowed: close other programs that use it"


def _why_not(number: int) -> str:
    if sys.platform == "darwin":
        # OpenCV asks for leave the first time, but does not wait for the answer.
        return (
            f"camera {number} is absent, busy or not allowed: let this terminal use it in System "
            "Settings, under Privacy & Security, and try again"
        )
    if sys.platform != "linux":
        return (
            f"camera {number} is absent, busy or not allowed: plug it in, close other programs "
            "that use it, and check the system's privacy settings"
        )
    device = Path(f"/dev/video{number}")
    if device.exists() and not os.access(device, os.R_OK | os.W_OK):
        return f"camera {number} is not allowed: join the `video` group, and log in again"
    if device.exists():
        return _busy(number)
    return f"there is no camera {number}: plug one in, or choose another with --camera"
