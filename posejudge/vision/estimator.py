"""One frame in, the Gorilla's pose out."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise

from posejudge.pose import CloseUp, Pose, View
from posejudge.video.frame import Frame
from posejudge.vision.closeups import CloseUpSchedule
from posejudge.vision.edges import doubt_cut_limbs
from posejudge.vision.models.body_reader import BodyReader
from posejudge.vision.orientation import Orientation
from posejudge.vision.repeats import RepeatDetector
from posejudge.vision.tracking.search import Search
from posejudge.vision.tracking.sides import SideSwaps
from posejudge.vision.tracking.tracker import PersonTracker
from posejudge.vision.turning import Turning
from posejudge.vision.vertical import Vertical


class PoseEstimator:
    def __init__(
        self,
        close_ups: Collection[CloseUp] = (),
        point: tuple[float, float] | None = None,
        live: bool = False,
    ) -> None:
        # With no upcoming frame to read, the second core is free to shorten the frames that run
        # a second model. The numbers that come out are the same.
        cores = 2 if live else 1
        self._reader = BodyReader()
        self._search = Search(self._reader, cores)
        self._point = point
        self._tracker = PersonTracker(self._reader, self._search, point)
        self._orientation, self._turning = Orientation(self._search), Turning()
        self._close_ups = CloseUpSchedule(close_ups, cores)
        self._sides = SideSwaps()
        self._repeats = RepeatDetector()
        self._vertical = Vertical()
        self.repeating = False

    def see(self, frame: Frame, upcoming: Frame | None = None) -> Pose:
        """Knowing the upcoming frame makes this quicker, and changes nothing else."""
        upright, pose = self._follow(frame, upcoming)
        self._sides.check(pose)
        self._close_ups.add_to(pose, upright.image)
        doubt_cut_limbs(pose)
        pose.down = self._vertical.down(upright, pose)
        pose = self._turning.back(pose)
        self.repeating = not frame.lingers and self._repeats.repeats(frame, pose)
        if self.repeating and pose.view == View.FOUND:
            pose.view = View.REPEAT
        return pose

    def see_all(self, frames: Iterable[Frame]) -> Iterator[tuple[Frame, Pose]]:
        for frame, upcoming in pairwise(chain(frames, [None])):
            assert frame is not None
            yield frame, self.see(frame, upcoming)

    def choose_again(self, point: tuple[float, float] | None = None) -> None:
        self._point = point
        self._tracker.choose_again(self._turning.point(point))
        self._sides = SideSwaps()

    def close(self) -> None:
        self._reader.close()

    def _follow(self, frame: Frame, upcoming: Frame | None) -> tuple[Frame, Pose]:
        """The frame turned upright, and the Gorilla in it."""
        upright = self._turning.frame(frame)
        pose = self._tracker.follow(upright, upcoming and self._turning.frame(upcoming))
        if turns := self._orientation.further_turns(upright, self._tracker.body):
            self._turning = Turning(self._turning.quarters + turns)
            point = self._turning.point(self._point)
            self._tracker = PersonTracker(self._reader, self._search, point)
            self._sides, self._vertical = SideSwaps(), Vertical()
            self._close_ups.forget()
            upright = self._turning.frame(frame)
            pose = self._tracker.follow(upright)
        return upright, pose
