"""While the body being followed has never moved, it may be a poster, and the Gorilla beside it."""

from __future__ import annotations

from collections.abc import Iterable

from posejudge.video.frame import Frame
from posejudge.vision.models.body import Body
from posejudge.vision.tracking.candidates import Candidates
from posejudge.vision.tracking.lock import Lock
from posejudge.vision.tracking.search import SAME_PERSON, Search

_SEARCH_EVERY = 0.4
# Seconds that a body may keep perfectly still beside somebody who moves. Pictures are mostly of a
# head and chest, so a whole body gets longer.
_PATIENCE, _PATIENCE_IF_WHOLE = 0.4, 1.2
# A trace of movement may be noise on a picture, or a person who is very good at the game.
_IF_UNCLEAR = 1.2


class Rivals:
    def __init__(self, search: Search) -> None:
        self._search, self._rivals = search, Candidates()
        self._searched_at = 0.0

    def cast_doubt_on(self, frame: Frame, lock: Lock) -> bool:
        for one in self._rivals:
            one.motion.watch(frame)
        return any(not lock.motion.outdoes(one.motion) for one in self._rivals)

    def begin(self, frame: Frame, lock: Lock, people: Iterable[Body]) -> None:
        self._rivals.clear()
        self._note(frame, lock, people)

    def winner(self, frame: Frame, lock: Lock) -> Body | None:
        """Somebody to follow instead, once it is plain that they move and the lock does not."""
        if lock.motion.stirred:
            self._rivals.clear()
            return None
        if frame.time - self._searched_at < _SEARCH_EVERY - 1e-3:
            return None
        thorough = bool(self._rivals)
        self._note(frame, lock, self._search.everyone(frame, thorough, known=[lock.body]))
        patience = _PATIENCE_IF_WHOLE if lock.body.is_whole else _PATIENCE
        if not lock.motion.perfectly_still:
            patience += _IF_UNCLEAR
        moving = [
            one.body
            for one in self._rivals
            if not one.misses
            and one.motion.moved_plainly
            and frame.time - one.since >= patience - 1e-3
        ]
        return max(moving, key=lambda body: (body.is_whole, body.torso), default=None)

    def _note(self, frame: Frame, lock: Lock, people: Iterable[Body]) -> None:
        self._searched_at = frame.time
        self._rivals.update(frame, (one for one in people if one.gap(lock.body) > 2 * SAME_PERSON))
