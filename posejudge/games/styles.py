"""Monkey Do as the rulebook has it, or with our additions for a party."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from posejudge.games.registry import KINDS, Choices

Style = Literal["party", "rulebook"]
_STYLES: dict[Style, Choices] = {"party": KINDS["game"].usual, "rulebook": Choices()}
_OPTIONS = "starting_card", "passes", "minutes", "discard_clashes", "hold_off"


def in_style(choices: Choices, style: Style) -> Choices:
    """What is the rulebook's own choice, such as the advanced game, stays as it was."""
    model = _STYLES[style]
    options = replace(choices.options, **{key: getattr(model.options, key) for key in _OPTIONS})
    settings = choices.settings.model_copy(
        update=model.settings.model_dump(include={"pace", "timer"})
    )
    return choices.model_copy(update={"options": options, "settings": settings})


def style_of(choices: Choices) -> str:
    """A party game may be of any length."""
    party, as_chosen = in_style(choices, "party"), choices.model_dump()
    party.options = replace(party.options, minutes=choices.options.minutes or party.options.minutes)
    return (
        "party"
        if as_chosen == party.model_dump()
        else "rulebook"
        if as_chosen == in_style(choices, "rulebook").model_dump()
        else "own"
    )
