"""A browser's frames to poses. Of frames that are waiting, only the newest is looked at."""

from __future__ import annotations

import itertools
import logging
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING, Any

import numpy as np

from posejudge import tracking
from posejudge.libraries import native_libraries
from posejudge.pose import LEAST_STEP, CloseUp, Pose, Track, View
from posejudge.rules.sight import HIDDEN, doubts

if TYPE_CHECKING:
    from posejudge.vision.eye import Eye

_FROZEN_AFTER = 2.0
_LOST_FOR = 2.0
_DARK = 35  # Out of 255.


@dataclass(frozen=True)
class Glimpse:
    jpeg: bytes
    #: A track of this one frame, timed by its arrival.
    pose: Track
    frozen: bool
    dark: bool

    @property
    def time(self) -> float:
        return float(self.pose.time[0])

    @property
    def found(self) -> bool:
        return self.pose.view[0] in (View.FOUND, View.REPEAT)

    def to_dict(self) -> dict[str, Any]:
        """Joints are shares of the picture's width and height, or None where only guessed."""
        joints = None
        if self.found:
            shares = np.round(self.pose.points[0, :, :2] / self.pose.size[0], 4).tolist()
            seen = (doubts(self.pose)[0] < HIDDEN).tolist()
            joints = [xy if sure else None for xy, sure in zip(shares, seen, strict=True)]
        return {"joints": joints, "frozen": self.frozen}


class Lens:
    """Hold `lock` to call anything but `newest`."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._tickets, self._last_ticket = itertools.count(), -1
        self._eye: Eye | None = None
        self.close_ups: Collection[CloseUp] = ()
        self._time = self._moved_at = self._found_at = 0.0
        self._jpeg = b""

    @contextmanager
    def newest(self) -> Iterator[float | None]:
        """Wait for the lock. Gives the time of arrival, or None if a newer frame has come since."""
        arrived = monotonic()
        self._last_ticket = ticket = next(self._tickets)
        with self.lock:
            yield arrived if ticket == self._last_ticket else None

    def reset(self, close_ups: Collection[CloseUp] = ()) -> None:
        if self._eye:
            self._eye.close()
        self._eye, self.close_ups = None, close_ups

    def choose_again(self, point: tuple[float, float] | None = None) -> None:
        if self._eye:
            self._eye.choose_again(point)

    def choose_again_if_lost(self, now: float) -> None:
        """Outside a turn, whoever steps in after a while may be somebody else."""
        if now - self._found_at > _LOST_FOR:
            self._found_at = now
            self.choose_again()

    def look(self, jpeg: bytes, arrived: float) -> Glimpse:
        with native_libraries():
            from posejudge.video.frame import Frame
            from posejudge.video.jpeg import decode
        self._time = max(arrived, self._time + LEAST_STEP)
        frame = Frame(self._time, decode(jpeg))
        eye = self._eye = self._eye or tracking.open_eye(
            self.close_ups, tracking.Viewing(), live=True
        )
        try:
            pose = eye.see(frame)
        except Exception:
            logging.getLogger(__name__).exception("A frame could not be read, and was left unseen")
            self.reset(self.close_ups)
            pose = Pose(frame.time, frame.size, View.LOST)
        # An empty room keeps still too, but only a dead camera sends the very same bytes.
        empty_room = pose.view in (View.NOBODY, View.LOST) and jpeg != self._jpeg
        if empty_room or not eye.repeating:
            self._moved_at = frame.time
        self._jpeg = jpeg
        frozen = frame.time - self._moved_at > _FROZEN_AFTER
        dark = bool(frame.image[::40, ::40].mean() < _DARK)
        glimpse = Glimpse(jpeg, Track.of([pose]), frozen, dark)
        if glimpse.found:
            self._found_at = arrived
        return glimpse
