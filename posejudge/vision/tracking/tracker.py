"""Locks on to the Gorilla, and never takes anybody else for them."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from posejudge.pose import Pose, View
from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.models.body_reader import BodyReader
from posejudge.vision.models.crop import Square
from posejudge.vision.tracking.appearance import ColourSamples
from posejudge.vision.tracking.bystanders import Bystanders
from posejudge.vision.tracking.identity import RETURN, STAY, Identity
from posejudge.vision.tracking.refit import Refit, has_faint_limbs
from posejudge.vision.tracking.search import Search

_SEARCH_EVERY, _RESTART_EVERY, _REFIT_EVERY = 0.1, 0.4, 0.14
# Below the first sureness a reading is a poor fit, and below the second it may be no person at all.
_UNSURE, _FALSE = 0.5, 0.4
# A body that was never seen well for this long was a trick of the light, not the Gorilla.
_PROBATION = 0.1
# The model copes with a square that is this far out, so a frame may use the square from two
# frames back. That lets two frames be read at once.
_SLACK = 0.06
_JUMP = 0.25  # Torso lengths, from one frame to the next.


@dataclass
class _Lock:
    who: Identity
    body: Body
    seen_at: float
    #: Where to look in the next frame.
    square: Square
    lost: bool = False
    seen_well_for: float = 0.0

    @property
    def proven(self) -> bool:
        return self.seen_well_for >= _PROBATION


class PersonTracker:
    def __init__(self, reader: BodyReader, point: tuple[float, float] | None, cores: int) -> None:
        """`point` is a place on the Gorilla at the start, as shares of the width and height."""
        self._reader, self._point = reader, point
        self._search = Search(reader, cores)
        self._bystanders = Bystanders(reader, self._search)
        self._refit = Refit(reader)
        self._lock: _Lock | None = None
        self._tried: list[Body] = []
        self._searched_at = self._refitted_at = -math.inf

    def follow(self, frame: Frame, upcoming: Frame | None = None) -> Pose:
        lock = self._lock
        if lock is None:
            return self._lock_on(frame)
        next_square = lock.body.square
        if upcoming is not None:
            self._reader.begin(upcoming, next_square)
        self._bystanders.watch(frame, lock.body)
        body = self._reader.read(frame, lock.square)
        if body.is_person and lock.square.distance(body.square) > 2 * _SLACK:
            body = self._reader.settle(frame, body.square)
        colours = ColourSamples.of(frame.image, body)
        if not self._is_still_gorilla(lock, body, colours, frame):
            if not lock.proven:
                self._lock, self._searched_at = None, -math.inf
                return self._lock_on(frame)
            found = self._find_again(lock, frame, body)
            if found is None:
                lock.lost, lock.square = True, next_square
                return Pose(frame.time, frame.size, View.LOST)
            body, colours = found
        elif body.sureness < _UNSURE and self._may_search(frame, _RESTART_EVERY):
            body = self._start_afresh(lock, frame, body)
            colours = ColourSamples.of(frame.image, body)
        elif frame.time - self._refitted_at >= _REFIT_EVERY and has_faint_limbs(body, frame):
            self._refitted_at = frame.time
            body = self._refit.once(frame, body)
            colours = ColourSamples.of(frame.image, body)
        if body.sureness >= _UNSURE:  # Beside a false reading, the Gorilla would pass for a guest.
            self._bystanders.scan(frame, body)
        lock.square = next_square if next_square.distance(body.square) < _SLACK else body.square
        lock.seen_well_for += (frame.time - lock.seen_at) * (body.sureness > _UNSURE)
        lock.body, lock.seen_at, lock.lost = body, frame.time, False
        return self._pose(frame, lock, colours)

    def choose_again(self, point: tuple[float, float] | None = None) -> None:
        """Lock on to whoever is at `point`, or else to somebody who has not been tried yet."""
        if point is not None:
            self._tried.clear()
        elif self._lock is not None and not self._lock.lost:
            self._tried.append(self._lock.body)
        self._lock, self._point, self._searched_at = None, point, -math.inf

    def _lock_on(self, frame: Frame) -> Pose:
        first = self._searched_at == -math.inf
        people = self._search.everyone(frame, thorough=first) if self._may_search(frame) else []
        if people and not first:
            people = self._search.everyone(frame, thorough=True, known=people)
        if not people:
            return Pose(frame.time, frame.size, View.NOBODY)
        untried = [one for one in people if all(one.gap(old) > 0.5 for old in self._tried)]
        if not untried:
            self._tried.clear()
        body = max(untried or people, key=lambda person: self._prominence(person, frame))
        body = self._refit.fully(frame, body)
        colours = ColourSamples.of(frame.image, body)
        self._lock = _Lock(Identity(colours, frame), body, frame.time, body.square)
        self._bystanders.forget()
        return self._pose(frame, self._lock, colours)

    def _prominence(self, body: Body, frame: Frame) -> float:
        if self._point is not None:
            spine = np.array(
                [body.points[0, :2], body.shoulders, body.hips, *body.points[25:27, :2]]
            )
            return -float(
                np.linalg.norm(spine - np.multiply(self._point, frame.size), axis=1).min()
            )
        off_centre = abs(body.shoulders[0] / frame.size[0] - 0.5)
        return float(body.torso * (1 - 1.2 * min(off_centre, 0.6)) * min(body.sureness, 0.7))

    def _is_still_gorilla(
        self, lock: _Lock, body: Body, colours: ColourSamples, frame: Frame
    ) -> bool:
        waited, gap = frame.time - lock.seen_at, body.gap(lock.body)
        if not body.is_person or self._bystanders.is_guest(body, frame.time):
            return False
        if gap > 0.3 + 3 * min(waited, 0.5):
            return False
        who, match = lock.who, lock.who.appearance.match(colours)
        growth = abs(math.log(body.torso / lock.body.torso))
        in_place = gap < 0.5 and growth < 0.16 and body.sureness > _UNSURE
        if in_place and who.is_surprise(match) and who.appearance.is_outdated(frame):
            who.start_again(colours, frame)
            return True
        if who.is_a_guest(colours, match):
            return False
        jumped = lock.lost or (lock.proven and (gap > _JUMP or growth > _JUMP / 2))
        return match >= (who.needed(waited) if jumped else STAY)

    def _find_again(
        self, lock: _Lock, frame: Frame, here: Body
    ) -> tuple[Body, ColourSamples] | None:
        if lock.lost and not self._may_search(frame):
            return None
        self._searched_at = frame.time
        known = [here] if here.is_person and here.sureness > 0.7 else []
        best, best_score = None, 0.0
        for body in self._search.everyone(frame, thorough=not lock.lost, known=known):
            colours = ColourSamples.of(frame.image, body)
            match, light = lock.who.in_any_light(colours)
            if self._bystanders.is_guest(body, frame.time) or lock.who.is_a_guest(colours, match):
                continue
            score = match - 0.05 * min(body.gap(lock.body), 3)
            if match >= lock.who.needed(frame.time - lock.seen_at) and score > best_score:
                best, best_score = (body, colours, light), score
        if best is None:
            return None
        body, colours, light = best
        lock.who.appearance.relight(light)
        if body.gap(lock.body) > 1:
            self._bystanders.forget()
        return body, colours

    def _start_afresh(self, lock: _Lock, frame: Frame, poor: Body) -> Body:
        """Look for the Gorilla by the face, in case the square has wandered off."""
        for body in self._search.everyone(frame, thorough=False):
            if body.sureness < poor.sureness + 0.15 or self._bystanders.is_guest(body, frame.time):
                continue
            colours = ColourSamples.of(frame.image, body)
            if not lock.proven:
                lock.who.start_again(colours, frame)
                return body
            match, near = lock.who.appearance.match(colours), body.gap(poor) < 1
            needed = lock.who.needed(0) if poor.sureness >= _FALSE else RETURN
            fits = match >= needed and not lock.who.is_a_guest(colours, match)
            if fits and (near or poor.sureness < _FALSE):
                return body
        return poor

    def _may_search(self, frame: Frame, every: float = _SEARCH_EVERY) -> bool:
        if frame.time - self._searched_at < every - 1e-3:
            return False
        self._searched_at = frame.time
        return True

    def _pose(self, frame: Frame, lock: _Lock, colours: ColourSamples) -> Pose:
        body = lock.body
        clear = self._bystanders.clear(body, frame.time)
        likeness = lock.who.appearance.likeness(colours)
        if clear.all() and body.sureness >= _UNSURE:
            lock.who.learn(colours, frame)
        if body.sureness >= _UNSURE:
            for guest in self._bystanders.seen_in(frame):
                lock.who.meet(ColourSamples.of(frame.image, guest), frame)
        return Pose(
            frame.time, frame.size, View.FOUND,
            body.points, body.world, body.visibility, body.heat, likeness, clear,
        )  # fmt: skip
