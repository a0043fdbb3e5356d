"""The Python API's `Referee`, which judges frames as they come, one at a time."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable
from time import monotonic

import numpy as np

from posejudge.errors import VideoError
from posejudge.pipeline import extraction
from posejudge.pose import LEAST_STEP, Array, Start, Track
from posejudge.referee.turn import Turn
from posejudge.referee.verdict import Call, State, Verdict
from posejudge.rules.card import close_ups_for
from posejudge.rules.format.files import load_rules
from posejudge.video.selection import Selection


class Referee:
    """One turn. The same frames give the same calls here as in `judge`."""

    def __init__(
        self,
        cards: str | Iterable[str],
        held_at_start: bool = False,
        *,
        rules: str | os.PathLike[str] | None = None,
        preset: str = "normal",
        mirrored: bool = False,
        gorilla: tuple[float, float] | None = None,
    ) -> None:
        book = load_rules(rules)
        active, strictness = book.pick(cards), book.preset(preset)
        selection = Selection(mirrored=mirrored, gorilla=gorilla)
        self._turn = Turn(
            [strictness.apply(card) for card in active],
            strictness.grace,
            Start() if held_at_start else None,
        )
        self._estimator = extraction.open_estimator(close_ups_for(active), selection, live=True)
        self._mirrored = mirrored
        self._began: float | None = None
        self._time: float | None = None
        self._step = 0.0
        self._verdict: Verdict | None = None

    @property
    def states(self) -> dict[str, State]:
        """Each card's state on the last frame, before any grace time."""
        return {card: clock.state for card, clock in self._turn.clocks.items()}

    @property
    def frozen(self) -> bool:
        """Whether the last frame only repeated the one before it."""
        return self._estimator.repeating

    def see(self, image: Array, time: float | None = None) -> list[Call]:
        """Judge a frame as OpenCV gives it, and return the drops that it settles.

        `time` is in seconds. Without it, the frame is timed by its arrival.
        """
        from posejudge.video.frame import Frame, fitted

        if self._verdict:
            raise VideoError("this turn is over: make a new Referee for the next one")
        image = fitted(_three_colours(image))
        image = np.ascontiguousarray(image[:, ::-1] if self._mirrored else image)
        pose = self._estimator.see(Frame(self._stamp(time), image))
        return self._turn.judge(Track.of([pose]))

    def finish(self, time: float | None = None) -> Verdict:
        """End the turn at `time`, or else when the last frame would have left the screen."""
        if self._verdict is None:
            last = self._time or 0.0
            end = last + self._step if time is None else max(_checked(time), last)
            self._verdict = self._turn.finish(end)
            self._estimator.close()
        return self._verdict

    def __enter__(self) -> Referee:
        return self

    def __exit__(self, *_: object) -> None:
        self.finish()

    def _stamp(self, time: float | None) -> float:
        if time is None:
            self._began = monotonic() if self._began is None else self._began
            time = monotonic() - self._began
        time = _checked(time)
        if self._time is not None:
            time = max(time, self._time + LEAST_STEP)
            self._step = min(time - self._time, 0.25)
        self._time = time
        return time


def _checked(time: float) -> float:
    if not isinstance(time, int | float | np.number) or not math.isfinite(time):
        raise VideoError(f"a frame's time must be a number of seconds, not {time!r:.40}")
    return float(time)


def _three_colours(image: Array) -> Array:
    if not isinstance(image, np.ndarray) or image.dtype != np.uint8:
        given = image.dtype if isinstance(image, np.ndarray) else type(image).__name__
        raise VideoError(f"a frame must be a NumPy array of uint8, not {given}")
    colours = image[..., None] if image.ndim == 2 else image
    if colours.ndim != 3 or colours.shape[2] not in (1, 3, 4) or colours.size == 0:
        raise VideoError(f"a frame must have the shape (height, width, 3), not {image.shape}")
    return np.repeat(colours, 3, axis=2) if colours.shape[2] == 1 else colours[..., :3]
