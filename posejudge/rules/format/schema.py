"""The shape of a rules file. docs/rules-files.md describes it for people."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from posejudge.pose import Part, Side
from posejudge.rules.picture import Picture
from posejudge.support.text import tidy_line

FORMAT_VERSION = 1
#: A saved turn's rules hold both kinds in one file, so the limit is on their sum.
MAX_OWN_CARDS, BUILT_IN_CARDS = 500, 46
MAX_CARDS = MAX_OWN_CARDS + BUILT_IN_CARDS
MAX_CONDITIONS = 20


def _folded(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


_Folded = BeforeValidator(_folded)
_Name = Annotated[str, _Folded]
_Words = Annotated[str, Field(min_length=1, max_length=300), AfterValidator(tidy_line)]
_Number = Annotated[float, Field(allow_inf_nan=False, strict=True)]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid")


_Amount = Annotated[_Number, Field(ge=0)]


class LearnSchema(Schema):
    room: _Amount | None = None
    near: _Amount | None = None
    far: _Amount | None = None


class ConditionSchema(Schema):
    measure: _Name
    points: list[_Name] = []
    towards: Annotated[Side | None, _Folded] = None
    want: Annotated[Literal["at least", "at most"], _Folded]
    enter: _Number
    stay: _Number
    #: A built-in `enter` of an earlier release, up to which a user's file may have set `stay`.
    enter_was: _Number | None = None
    says: _Words
    optional: bool = False
    hint: _Words | None = None
    learn: LearnSchema = LearnSchema()


class CardSchema(Schema):
    name: _Words
    part: Annotated[Part, _Folded]
    instruction: _Words
    watches: _Words | None = None
    in_deck: bool = False
    #: `in_deck` alone says whether it is in the standard deck.
    decks: list[Annotated[Literal["seated", "small-room"], _Folded]] = []
    #: A built-in card whose id a user's file may have taken before the card existed.
    gives_way: bool = False
    clashes: list[_Name] = []
    conditions: Annotated[
        dict[str, ConditionSchema], Field(min_length=1, max_length=MAX_CONDITIONS)
    ]
    picture: Picture | None = None


class PresetSchema(Schema):
    grace: Annotated[_Number, Field(ge=0, le=10)]
    ease: Annotated[_Number, Field(gt=-1, lt=1)]


class RulesSchema(Schema):
    version: int = FORMAT_VERSION
    cards: Annotated[dict[str, CardSchema], Field(max_length=MAX_CARDS)] = {}
    presets: dict[str, PresetSchema] = {}
