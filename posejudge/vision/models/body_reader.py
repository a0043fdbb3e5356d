"""Two copies of the pose model, so that the next frame is read while this one is."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body, BodyModel
from posejudge.vision.models.crop import Square
from posejudge.vision.models.litert import Cores


class BodyReader:
    """Reading ahead is only a cache: it never changes a result, so live and replay agree."""

    def __init__(self, cores: Cores, ahead: bool) -> None:
        """If it is never to read `ahead`, one copy will do."""
        self._idle: SimpleQueue[BodyModel] = SimpleQueue()
        for _ in range(1 + ahead):
            self._idle.put(BodyModel(cores))
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="posejudge-pose")
        self._begun: dict[tuple[Frame, Square], Future[Body]] = {}

    def begin(self, frame: Frame, square: Square) -> None:
        self._begun[frame, square] = self._threads.submit(self._read, frame, square)
        while len(self._begun) > 2:
            self._begun.pop(next(iter(self._begun))).cancel()

    def read(self, frame: Frame, square: Square) -> Body:
        begun = self._begun.pop((frame, square), None)
        return begun.result() if begun else self._read(frame, square)

    def settle(self, frame: Frame, square: Square) -> Body:
        """Read a body from a rough square, moving the square until it fits."""
        for _ in range(4):
            body = self.read(frame, square)
            if body.presence < 0.1 or square.distance(body.square) < 0.04:
                break
            square = body.square
        return body

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._begun.clear()

    def _read(self, frame: Frame, square: Square) -> Body:
        model = self._idle.get()
        try:
            return model(frame.image, square)
        finally:
            self._idle.put(model)
