"""How a card is drawn: a pose as plain data. It has no say in how the card is judged."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from posejudge.pose import Side

Touch = Literal["ear", "crown", "nose", "eye", "hip", "other-shoulder"]
Hand = Literal["open", "flat", "point", "fist"]


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise PydanticCustomError("pair", "should be two numbers, [out, up]")
    return value


_Folded = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_Length = Annotated[float, Field(allow_inf_nan=False, strict=True, ge=-2.5, le=2.5)]
_Angle = Annotated[float, Field(allow_inf_nan=False, strict=True, ge=-90, le=90)]
#: Torso lengths from the limb's own shoulder or hip: out, away from the body's middle, and up.
#: The same numbers therefore serve both sides.
Joint = Annotated[tuple[_Length, _Length], BeforeValidator(_pair)]


class _Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Head(_Schema):
    tilt: _Angle = 0
    pitch: _Angle = 0
    turn: _Angle = 0


class Trunk(_Schema):
    lean: _Angle = 0
    bow: _Angle = 0
    turn: _Angle = 0


class Arm(_Schema):
    elbow: Joint = (0.3, -0.3)
    wrist: Joint = (0.32, -0.72)
    #: Takes the place of `wrist`, so that the hand follows the head or trunk when they move.
    on: Annotated[Touch | None, _Folded] = None
    hand: Annotated[Hand, _Folded] = "open"


class Leg(_Schema):
    knee: Joint = (0.16, -0.85)
    ankle: Joint = (0.12, -1.7)
    #: What the leg rests on.
    on: Annotated[Literal["foot", "knee", "nothing"], _Folded] = "foot"


class Nudge(_Schema):
    """The joint of the arm that a card is about, when the hand is free for another card."""

    joint: Annotated[Literal["shoulder", "elbow", "wrist"], _Folded] = "elbow"
    way: Annotated[Literal["up", "out"], _Folded] = "up"


class Picture(_Schema):
    #: Whose `arm` and `leg` these are, and which way the angles go.
    side: Annotated[Side | None, _Folded] = None
    head: Head | None = None
    trunk: Trunk | None = None
    arm: Arm | None = None
    other_arm: Arm | None = None
    leg: Leg | None = None
    other_leg: Leg | None = None
    nudge: Nudge | None = None


def keys_of(table: str) -> list[str]:
    """The keys of the picture, or of the table in it that has this name."""
    inner: dict[str, type[_Schema]] = {"head": Head, "trunk": Trunk, "arm": Arm, "leg": Leg}
    inner["nudge"] = Nudge
    return list(inner.get(table.removeprefix("other_"), Picture).model_fields)
