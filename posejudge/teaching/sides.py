"""Everything is learnt with `{side}` and `{other}` in it, and given a side at the end."""

from __future__ import annotations

from typing import Any, TypeVar, cast

from posejudge.pose import Part, Side

Value = TypeVar("Value")


def opposite(side: Side) -> Side:
    return "left" if side == "right" else "right"


def limb_side(part: Part) -> Side | None:
    return cast(Side, part.partition("-")[0]) if "-" in part else None


def filled(value: Value, side: Side) -> Value:
    """Text, or tables of it, as one side reads it."""
    result: Any = value
    if isinstance(value, dict):
        result = {key: filled(inner, side) for key, inner in value.items()}
    elif isinstance(value, list):
        result = [filled(inner, side) for inner in value]
    elif isinstance(value, str):
        for mark, word in ("side", side), ("other", opposite(side)):
            result = result.replace(f"{{{mark}}}", word)
            result = result.replace(f"{{{mark.title()}}}", word.title())
    return cast(Value, result)
