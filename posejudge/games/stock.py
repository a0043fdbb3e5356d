"""What a party has for its games to deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from posejudge.games.monkey_do.state import See
from posejudge.games.positions import Positions


@dataclass(frozen=True)
class Stock:
    #: The Do cards that the rules have, and those of the host's box that people judge.
    known: Positions
    #: Those that are dealt.
    deck: Positions
    #: The card that each printed number stands for, in the host's own box.
    numbers: Mapping[int, str] = field(default_factory=dict)
    #: The See cards, if they are not the rulebook's and the set-up's prompts.
    see: Sequence[See] | None = None
    #: How often each See card has come up tonight, by its text.
    times_drawn: Mapping[str, int] = field(default_factory=dict)
