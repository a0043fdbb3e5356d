"""A recorded turn as the film shows it: framed pictures at the film's own rate, and its sound."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path

import cv2
import numpy as np

from posejudge.drawing.skeleton import draw_skeleton
from posejudge.errors import VideoError
from posejudge.highlights.framing import Framing
from posejudge.highlights.moments import Moment
from posejudge.pose import Array
from posejudge.turns.reading import SavedTurn
from posejudge.video.frame import Frame
from posejudge.video.sound import RATE

FPS = 30
# A quiet room is made louder, but by no more than this.
_MOST_GAIN, _PEAK = 4.0, 0.8


class Footage:
    def __init__(
        self, library: Path, moment: Moment, size: tuple[int, int], skeleton: bool
    ) -> None:
        """Raises PosejudgeError now, if there is no picture to show."""
        self._turn, self._moment, self._skeleton = (
            SavedTurn.open(library / moment.recording),
            moment,
            skeleton,
        )
        self._framing, self._from = _framing(self._turn, moment.start, moment.stop, size)
        self.frame_count = max(round(moment.seconds * FPS), 1)
        with closing(self._turn.recording().frames(self._from)) as frames:
            next(frames)

    def pictures(self) -> Iterator[Array]:
        """Slow motion fades from each frame to the next. If the video gives out, its last stays."""
        frames = self._framed()
        with closing(frames):
            now = coming = next(frames)
            for number in range(self.frame_count):
                time = self._moment.start + self._moment.speed * number / FPS
                while coming.time <= time and (following := next(frames, None)):
                    now, coming = coming, following
                share = float(np.clip((time - now.time) / max(coming.time - now.time, 1e-6), 0, 1))
                if self._moment.speed < 1:
                    share = min(max(2 * share - 0.5, 0), 1)  # A long fade shows two of a limb.
                    yield cv2.addWeighted(now.image, 1 - share, coming.image, share, 0)
                else:
                    yield (coming if share > 0.5 else now).image.copy()

    def sound(self) -> Array | None:
        """Within -1 and 1, and as long as the pictures. Slow motion deepens it."""
        moment = self._moment
        pieces = [*self._turn.recording().sound(moment.start, moment.stop)]
        if not any(piece.any() for piece in pieces):
            return None
        heard = np.concatenate(pieces) / 32768
        heard *= min(_PEAK / np.abs(heard).max(), _MOST_GAIN)
        places = np.arange(self.frame_count * RATE // FPS) * moment.speed
        return np.asarray(np.interp(places, np.arange(len(heard)), heard, right=0), np.float32)

    def _framed(self) -> Generator[Frame, None, None]:
        with closing(self._turn.recording().frames(self._from)) as frames, suppress(VideoError):
            for frame in frames:
                if self._skeleton:
                    draw_skeleton(frame.image, self._turn.pose_at(frame.time), {}, [])
                yield Frame(frame.time, self._framing.view(frame.image, frame.time))


def still(path: Path, at: float, size: tuple[int, int]) -> Array:
    """One framed picture of a saved turn."""
    turn = SavedTurn.open(path)
    # A video that is still being written, or was cut short, lacks its last frame.
    at = float(np.clip(at, turn.start, turn.track.time[max(len(turn.track) - 3, 0)]))
    framing, start = _framing(turn, at, at, size)
    with closing(turn.recording().frames(start)) as frames:
        return framing.view(next(frames).image, at)


def _framing(
    turn: SavedTurn, start: float, stop: float, size: tuple[int, int]
) -> tuple[Framing, float]:
    """And the time of the frame that is on the screen at the start."""
    first, last = np.searchsorted(turn.track.time, [start, stop], "right").tolist()
    track = turn.track[max(first - 1, 0) : max(last, 1)]
    return Framing(track, size), float(track.time[0]) - 1e-3
