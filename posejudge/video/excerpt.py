"""A saved turn's video, on the clock of the recording that it was taken from."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path

from posejudge.pose import Array
from posejudge.video.files import open_recording
from posejudge.video.frame import Frame
from posejudge.video.recording import Recording
from posejudge.video.sound import read_sound

_EARLY = 1.0  # Seconds. The frame that is on the screen at the start may have come before it.


class Excerpt(Recording):
    def __init__(self, path: Path, offset: float, is_photo: bool, sound: Path) -> None:
        """The file `sound` stands in for the video's own, for as long as it is there."""
        super().__init__(path)
        self._sound = sound
        self._inner, self._offset = open_recording(path), offset
        self._inner.seek_from = 1.0  # Our own files have a key frame every second or so.
        self.is_photo, self.warnings = is_photo, self._inner.warnings
        if self._inner.claimed_seconds:
            self.claimed_seconds = offset + self._inner.claimed_seconds

    def sound(self, start: float, stop: float = math.inf) -> Iterator[Array]:
        source = self._sound if self._sound.exists() else self.path
        return read_sound(source, start - self._offset, stop - self._offset)

    def _read(self, start: float) -> Generator[Frame, None, None]:
        with closing(self._inner.frames(max(start - self._offset - _EARLY, 0))) as frames:
            for frame in frames:
                self.end = 0.0 if self.is_photo else self._offset + self._inner.end
                yield Frame(self._offset + frame.time, frame.image)
