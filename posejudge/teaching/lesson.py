"""One lesson, from the two takes to the card or the refusal."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from posejudge.errors import LessonError
from posejudge.pose import Part, Side, Track
from posejudge.rules.figure import Figure
from posejudge.rules.format.layers import RulesData
from posejudge.rules.rulebook import Rulebook
from posejudge.teaching import naming, takes, trial, wording
from posejudge.teaching.candidates import KNEELING, LIFTED, candidates_for
from posejudge.teaching.choosing import Learnt, choose
from posejudge.teaching.clashes import clashes_for
from posejudge.teaching.picture import lifts_foot, picture_of
from posejudge.teaching.sides import filled, limb_side, opposite

# The thresholds tighten by these steps, and only while too much of the free take passes.
_GENEROSITY = math.inf, 1.0, 0.8, 0.6
_PASSING_THROUGH = 0.25
# The referee must call this much of the hold held, and this much of the free take broken.
_HELD, _BROKEN = 0.75, 0.5
# And the two whole takes must differ by this much in the share that it calls held.
_APART = 0.3
_HELD_TAKE, _FREE_TAKE = "with the position", "without the position"


@dataclass(frozen=True)
class Taught:
    #: The key under `cards` in `tables`.
    key: str
    #: The ids of the cards made, with the taught side first.
    cards: list[str]
    #: For `rules.amend.amend`.
    tables: RulesData
    #: What the referee will watch: a sentence for each condition.
    summary: list[str]
    #: The share of each take that the referee calls held.
    held_share: float
    free_share: float


def teach(
    name: str,
    part: Part,
    held: Track,
    free: Track,
    book: Rulebook,
    *,
    both_sides: bool = False,
    in_deck: bool = False,
) -> Taught:
    """A card that is held in `held` and not in `free`. Raises LessonError if there is none."""
    naming.card_id(name, part, book, both_sides)
    holding, moving = takes.with_someone(held, _HELD_TAKE), takes.with_someone(free, _FREE_TAKE)
    hold = Figure(takes.in_position(holding, part, limb_side(part) or "left"))
    side = limb_side(part) or _leaning_side(part, hold)
    rule = _rule(part, side, hold, Figure(moving))
    table = wording.card_table(part, rule)
    card = trial.card_of(filled(table, side))
    held_share, free_share = (trial.shares(card, take)["held"] for take in (held, free))
    if trial.shares(card, holding)["held"] - trial.shares(card, moving)["held"] < _APART:
        raise _too_alike(part, side, hold)

    sided = bool(limb_side(part)) or any(one.candidate.towards for one in rule)
    pair = both_sides and sided
    key, shown = naming.paired(name, side) if pair else naming.single(name)
    conditions = table.pop("conditions")
    table["in_deck"] = in_deck
    kneeling = any(one.candidate is KNEELING for one in rule)
    if kneeling or any(one.candidate is LIFTED for one in rule):
        twin = [key.format(side="{other}", other="{side}")] if pair and not kneeling else []
        table["clashes"] = [*clashes_for(book, side, kneeling, pair), *twin]
    table["picture"] = ({"side": "{side}"} if sided else {}) | picture_of(part, side, hold, rule)
    table["conditions"] = conditions
    return Taught(
        key,
        [filled(key, side), filled(key, opposite(side))] if pair else [key],
        {"cards": {key: {"name": shown, **(table if pair else filled(table, side))}}},
        filled(wording.summary(rule), side),
        round(held_share, 3),
        round(free_share, 3),
    )


def _leaning_side(part: Part, hold: Figure) -> Side:
    tilt = next(candidate for candidate in candidates_for(part) if candidate.towards)
    return "left" if np.median(tilt.read(hold, "left").value) > 0 else "right"


def _rule(part: Part, side: Side, hold: Figure, free: Figure) -> list[Learnt]:
    """The most generous rule that tells the takes apart."""
    if not _in_view(part, side, hold):
        raise _out_of_view(part, _HELD_TAKE)
    if not takes.is_still(hold, part, side):
        raise LessonError(
            f"the two takes cannot be told apart, as your {part.replace('-', ' ')} kept moving in "
            f"the one {_HELD_TAKE}: check the body part, and hold it still"
        )
    passable: list[Learnt] = []
    fault = _too_alike(part, side, hold)
    for generosity in _GENEROSITY:
        if not (rule := choose(part, side, hold, free, generosity)):
            continue
        card = trial.card_of(filled(wording.card_table(part, rule), side))
        on_hold, on_free = trial.shares(card, hold.track), trial.shares(card, free.track)
        if on_hold["broken"] > 1 - _HELD:
            break
        if on_free["broken"] >= _BROKEN:
            if on_free["held"] <= _PASSING_THROUGH:
                return rule
            passable = passable or rule
        elif on_free["unseen"] > on_free["held"]:
            fault = _out_of_view(part, _FREE_TAKE)
    if passable:
        return passable
    raise fault


def _in_view(part: Part, side: Side, hold: Figure) -> bool:
    """An elbow or a knee alone does not show what a limb is doing."""
    end = {"hand": ("-wrist", "-hand", "-fingers"), "leg": ("-ankle", "-foot", "floor")}
    ends = end.get(part.split("-")[-1])
    return any(
        takes.in_view(candidate.read(hold, side).doubt)
        for candidate in candidates_for(part)
        if ends is None or any(point.endswith(ends) for point in candidate.points)
    )


def _out_of_view(part: Part, which: str) -> LessonError:
    return LessonError(
        f"the camera could not see your {part.replace('-', ' ')} in the take {which}: "
        "step back or turn until it is in plain view"
    )


def _too_alike(part: Part, side: Side, hold: Figure) -> LessonError:
    if part.endswith("leg") and lifts_foot(hold, opposite(side)):
        advice = f"it was your {opposite(side)} foot that was lifted, so choose that leg"
    else:
        advice = "check the body part, hold a bolder position still, then keep well away from it"
    return LessonError(
        f"the two takes cannot be told apart by your {part.replace('-', ' ')}: {advice}"
    )
