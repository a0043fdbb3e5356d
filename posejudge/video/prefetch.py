"""Decodes the next few frames while the models work on this one."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor

from posejudge.video.frame import Frame

_DEPTH = 3


def read_ahead(frames: Generator[Frame, None, None]) -> Generator[Frame, None, None]:
    thread = ThreadPoolExecutor(1, thread_name_prefix="posejudge-decode")
    try:
        coming = deque(thread.submit(next, frames, None) for _ in range(_DEPTH))
        while (frame := coming.popleft().result()) is not None:
            coming.append(thread.submit(next, frames, None))
            yield frame
    finally:
        thread.shutdown(cancel_futures=True)
        frames.close()
