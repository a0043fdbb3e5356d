"""Whether a body is the Gorilla's, going by colours: the Gorilla's own, and the guests'."""

from __future__ import annotations

from collections import deque

from posejudge.video.frame import Frame
from posejudge.vision.tracking.appearance import Appearance, ColourSamples

# How well a body must match the Gorilla's look: to stay followed from one frame to the next, and
# at the least, to be taken for the Gorilla after a jump or a loss.
STAY, RETURN = 0.45, 0.6
# A match this far below the usual one is a surprise. Many guests wear the same black and denim,
# so a return must be no surprise, until the Gorilla has had time to turn round or move.
_SURPRISE = 0.13
_FORGIVEN_AFTER = 1.2
_LIGHTS = (0, -1, 1, -2, 2, -3, 3)
_MOST_GUESTS = 6


class Identity:
    def __init__(self, colours: ColourSamples, frame: Frame) -> None:
        self.appearance = Appearance(colours, frame)
        self._former: Appearance | None = None
        self._usual = 0.85
        self._time = frame.time
        self._guests: deque[Appearance] = deque(maxlen=_MOST_GUESTS)

    def start_again(self, colours: ColourSamples, frame: Frame) -> None:
        self.appearance = Appearance(colours, frame)
        self._former = None
        self._guests.clear()

    def recolour(self, colours: ColourSamples, frame: Frame) -> None:
        """A light has fallen on the Gorilla alone, or left them. The guests look as they did."""
        former, self._former = self._former, self.appearance
        known = former is not None and former.match(colours) > RETURN
        self.appearance = former if former and known else Appearance(colours, frame)

    def had_these_colours(self, colours: ColourSamples, match: float) -> bool:
        """Whether they are more like those from before the last such light."""
        return self._former is not None and self._former.match(colours) > max(match, RETURN)

    def know_guests_of(self, other: Identity) -> None:
        self._guests.extend(other._guests)

    def learn(self, colours: ColourSamples, frame: Frame) -> None:
        match, waited, self._time = (
            self.appearance.match(colours),
            frame.time - self._time,
            frame.time,
        )
        self._usual += min(waited, 0.1) * 2 * (match - self._usual)
        if not self.is_surprise(match) and match >= (STAY + RETURN) / 2:
            self.appearance.learn(colours, frame)

    def meet(self, guest: ColourSamples, frame: Frame) -> None:
        """A guest who looks just like the Gorilla, as a reflection does, teaches us nothing."""
        if self.is_surprise(self.appearance.match(guest)):
            known = [appearance for appearance in self._guests if appearance.match(guest) > RETURN]
            if known:
                known[0].learn(guest, frame)
            else:
                self._guests.append(Appearance(guest, frame))

    def is_surprise(self, match: float) -> bool:
        return match < self._usual - _SURPRISE

    def is_a_guest(self, colours: ColourSamples, match: float) -> bool:
        return any(appearance.match(colours) > match for appearance in self._guests)

    def needed(self, lost_for: float) -> float:
        """The match that brings the Gorilla back."""
        eased = max(1 - lost_for / _FORGIVEN_AFTER, 0)
        return RETURN + eased * max(self._usual - _SURPRISE - RETURN, 0)

    def in_any_light(self, colours: ColourSamples) -> tuple[float, int]:
        """The best match and its light. The more the light must have changed, the less likely."""
        return max((self.appearance.match(colours, n) - 0.05 * abs(n), n) for n in _LIGHTS)
