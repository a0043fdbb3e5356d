"""A learnt rule as a card's table, and in a player's words."""

from __future__ import annotations

from collections.abc import Sequence

from posejudge.pose import Part
from posejudge.rules.format.layers import RulesData
from posejudge.teaching.choosing import Learnt

_WATCHES = {
    "head": "the face", "body": "the body", "hand": "the {side} arm", "leg": "the legs",
}  # fmt: skip


def card_table(part: Part, rule: Sequence[Learnt]) -> RulesData:
    """Without its name, and with `{side}` for the side that was taught."""
    kind = part.split("-")[-1]
    return {
        "part": kind if kind == part else f"{{side}}-{kind}",
        "instruction": _instruction(rule),
        "watches": _WATCHES[kind],
        "conditions": {one.candidate.name: _condition(one, one is not rule[0]) for one in rule},
    }


def summary(rule: Sequence[Learnt]) -> list[str]:
    return [f"Your {one.candidate.subject} must stay {one.state}." for one in rule]


def _condition(learnt: Learnt, optional: bool) -> RulesData:
    """Only the first has to be seen, so that a hidden elbow leaves no card in doubt."""
    candidate = learnt.candidate
    table = {
        "measure": candidate.measure,
        "points": list(candidate.points) or None,
        "towards": candidate.towards,
        "want": candidate.want,
        "enter": learnt.enter,
        "stay": learnt.stay,
        "says": candidate.says,
        "optional": optional or None,
    }
    return {key: value for key, value in table.items() if value is not None}


def _instruction(rule: Sequence[Learnt]) -> str:
    states: dict[str, list[str]] = {}
    for one in rule:
        states.setdefault(one.candidate.subject, []).append(one.state)
    first, *rest = (f"your {subject} {_listed(each)}" for subject, each in states.items())
    return f"Keep {first}, with {_listed(rest)}." if rest else f"Keep {first}."


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
