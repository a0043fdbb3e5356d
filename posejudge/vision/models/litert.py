"""Runs one of the models in MediaPipe's wheel, through LiteRT."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from ai_edge_litert.interpreter import Interpreter

from posejudge.pose import Array
from posejudge.vision.models.files import ModelName, model_path
from posejudge.vision.models.pruning import pruned


@dataclass
class Cores:
    """How many share each run of a model. It may change between runs, and no result does."""

    count: int = 1


class Model:
    """One interpreter, for one thread at a time. It lets other threads run while it works."""

    def __init__(
        self,
        name: ModelName,
        outputs: tuple[int, ...],
        signed: bool = False,
        cores: Cores | None = None,
    ) -> None:
        self._content, self._cores = _load(name, outputs), cores or Cores()
        self._open()
        (source,) = self._interpreter.get_input_details()
        self.pixels = int(source["shape"][1])
        self._input = source["index"]
        self._outputs = [output["index"] for output in self._interpreter.get_output_details()]
        self._levels = np.linspace(-1 if signed else 0, 1, 256, dtype=np.float32)

    def __call__(self, crop: Array) -> list[Array]:
        if self._threads != self._cores.count:
            self._open()
        tensor = cv2.LUT(cv2.cvtColor(crop, cv2.COLOR_BGR2RGB), self._levels)
        self._interpreter.set_tensor(self._input, tensor[None])
        self._interpreter.invoke()
        return [self._interpreter.get_tensor(index)[0] for index in self._outputs]

    def _open(self) -> None:
        self._threads = self._cores.count
        with _stderr_silenced():
            self._interpreter: Interpreter = Interpreter(
                model_content=self._content, num_threads=self._threads
            )
            self._interpreter.allocate_tensors()


def sigmoid(logits: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -50, 50))))


@cache
def _load(name: ModelName, outputs: tuple[int, ...]) -> bytes:
    """The model, less the layers that feed none of `outputs`.

    A quarter of the pose model's time goes on a silhouette that no rule reads.
    """
    return pruned(model_path(name).read_bytes(), outputs)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """LiteRT announces itself from C++, past Python's logging."""
    try:
        saved = os.dup(2)
    except OSError:  # A windowed program has no standard error.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as null:
            os.dup2(null.fileno(), 2)
            yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
