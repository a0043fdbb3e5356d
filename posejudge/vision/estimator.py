"""One frame in, the Gorilla's pose out."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise

from posejudge.pose import CloseUp, Pose, View
from posejudge.video.frame import Frame
from posejudge.vision.closeups import CloseUps
from posejudge.vision.models.body_reader import Lanes
from posejudge.vision.repeats import Stillness
from posejudge.vision.tracking.sides import Sides
from posejudge.vision.tracking.tracker import Follower


class Eye:
    def __init__(
        self,
        close_ups: Collection[CloseUp] = (),
        point: tuple[float, float] | None = None,
        live: bool = False,
    ) -> None:
        # With no upcoming frame to read, the second core is free to shorten the frames that run
        # a second model. The numbers that come out are the same.
        cores = 2 if live else 1
        self._lanes = Lanes()
        self._follower = Follower(self._lanes, point, cores)
        self._close_ups = CloseUps(close_ups, cores)
        self._sides = Sides()
        self._stillness = Stillness()
        self.repeating = False

    def see(self, frame: Frame, upcoming: Frame | None = None) -> Pose:
        """Knowing the upcoming frame makes this quicker, and changes nothing else."""
        pose = self._follower.follow(frame, upcoming)
        self._sides.check(pose)
        self._close_ups.add_to(pose, frame.image)
        self.repeating = self._stillness.repeats(frame)
        if self.repeating and pose.view == View.FOUND:
            pose.view = View.REPEAT
        return pose

    def see_all(self, frames: Iterable[Frame]) -> Iterator[tuple[Frame, Pose]]:
        for frame, upcoming in pairwise(chain(frames, [None])):
            assert frame is not None
            yield frame, self.see(frame, upcoming)

    def choose_again(self, point: tuple[float, float] | None = None) -> None:
        self._follower.choose_again(point)
        self._sides = Sides()

    def close(self) -> None:
        self._lanes.close()
