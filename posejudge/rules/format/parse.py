"""The text of rules files to a Rulebook, or to one line that says what is wrong and where."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import tomlkit
from pydantic import ValidationError
from tomlkit.exceptions import TOMLKitError

from posejudge.errors import RulesError
from posejudge.rules import picture
from posejudge.rules.card import Card, Condition, Learning
from posejudge.rules.format import schema
from posejudge.rules.format.layers import RulesData, overlay
from posejudge.rules.measures import MEASURES
from posejudge.rules.places import PLACES
from posejudge.rules.rulebook import Preset, Rulebook, tidy_id
from posejudge.support.text import suggestion

_ID = re.compile(r"[^\W_]+(-[^\W_]+)*")
_LONGEST_ID = 60
_FAR_SHARE = 0.65
_LEARN_LENGTHS, _LEARN_DEGREES = Learning(0.1, 0.02, 0.15), Learning(8, 2, 13)
_WHERE = {"cards": "card", "conditions": "condition", "presets": "preset"}
_SCHEMAS: dict[str, type[schema.Schema]] = {
    "cards": schema.CardSchema,
    "conditions": schema.ConditionSchema,
    "presets": schema.PresetSchema,
}


class _MistakeError(Exception):
    def __init__(self, path: Sequence[Any], problem: str) -> None:
        self.path, self.problem = [str(step) for step in path if isinstance(step, str)], problem


def read_tables(name: str, text: str) -> RulesData:
    try:
        # Text that is pasted from a web page has no-break spaces.
        tables = tomlkit.parse(text.replace("\u00a0", " ")).unwrap()
    except (TOMLKitError, RecursionError, ValueError) as error:
        hint = "; use straight quotes" if re.search("[\u2018\u2019\u201c\u201d]", text) else ""
        raise RulesError(f"{name}: {_near(text, error)}not valid TOML: {error}{hint}") from None
    version = tables.get("version", schema.FORMAT_VERSION)
    if isinstance(version, int) and version > schema.FORMAT_VERSION:
        raise RulesError(f"{name}: it has version {version}, which needs a newer posejudge")
    return tables


def build(files: Sequence[tuple[str, RulesData]]) -> Rulebook:
    """Each file overrides those before it. A mistake is put down to the last."""
    layered: RulesData = {}
    for _, tables in files:
        layered = overlay(layered, tables)
    try:
        return _rulebook(layered)
    except _MistakeError as mistake:
        raise RulesError(f"{files[-1][0]}: {_where(mistake.path)}: {mistake.problem}") from None


def _rulebook(layered: RulesData) -> Rulebook:
    try:
        rules = schema.RulesSchema.model_validate(layered)
    except ValidationError as error:
        raise _first_mistake(error, layered) from None
    clashes: dict[str, set[str]] = {card: set() for card in rules.cards}
    for card, table in rules.cards.items():
        if not _ID.fullmatch(card) or len(card) > _LONGEST_ID:
            problem = f"an id is words and hyphens, up to {_LONGEST_ID} characters"
            raise _MistakeError(["cards", card], problem)
        for other in map(tidy_id, table.clashes):
            _known(["cards", card, "clashes"], "card", other, rules.cards)
            clashes[card].add(other)
            clashes[other].add(card)
    cards = {card: _card(card, table, clashes[card]) for card, table in rules.cards.items()}
    presets = {tidy_id(name): Preset(one.grace, one.ease) for name, one in rules.presets.items()}
    return Rulebook(cards, presets, layered)


def _card(card: str, table: schema.CardSchema, clashes: set[str]) -> Card:
    conditions = tuple(
        _condition(["cards", card, "conditions", name], one)
        for name, one in table.conditions.items()
    )
    watches = table.watches or f"the {table.part.replace('-', ' ')}"
    return Card(
        card, table.name, table.part, table.instruction, watches, table.in_deck,
        frozenset(clashes - {card}), conditions, table.picture, _decks(table),
    )  # fmt: skip


def _decks(table: schema.CardSchema) -> frozenset[str]:
    decks = {*table.decks, *(["standard"] if table.in_deck else [])}
    # Whatever can be held and seen in a chair can be when standing, too.
    return frozenset(decks | {"small-room"} if "seated" in decks else decks)


def _condition(path: list[str], table: schema.ConditionSchema) -> Condition:
    name, points = tidy_id(table.measure), tuple(map(tidy_id, table.points))
    _known([*path, "measure"], "measure", name, MEASURES)
    measure = MEASURES[name]
    for point in points:
        _known([*path, "points"], "place", point, PLACES)
    if len(points) != measure.points:
        problem = f'"{name}" takes {measure.points} points, not {len(points)}'
        raise _MistakeError([*path, "points"], problem)
    if measure.sided != (table.towards is not None):
        problem = 'needs "left" or "right" here' if measure.sided else "takes no side"
        raise _MistakeError([*path, "towards"], f'"{name}" {problem}')
    condition = Condition(
        path[-1], name, points, table.towards, table.want, table.enter, table.stay, table.says,
        table.optional, table.hint, _learning(table, measure.in_degrees),
    )  # fmt: skip
    if table.enter_was is not None and condition.margin(table.enter) < 0 <= condition.margin(
        table.enter_was
    ):
        condition = replace(condition, enter=table.stay)
    if (condition.enter - condition.stay) * condition.direction < 0:
        problem = (
            f'{table.stay:g} is stricter than "enter" ({table.enter:g}), '
            "but staying in a position cannot be harder than getting into it: change both"
        )
        raise _MistakeError([*path, "stay"], problem)
    return condition


def _learning(table: schema.ConditionSchema, in_degrees: bool) -> Learning:
    usual = _LEARN_DEGREES if in_degrees else _LEARN_LENGTHS
    if (table.stay > 0) == (table.want == "at least") and table.stay:
        # Such a measure reads about 0 on a body at rest, which is plainly not the position.
        usual = usual._replace(far=min(usual.far, _FAR_SHARE * abs(table.stay)))
    own = usual._replace(**table.learn.model_dump(exclude_none=True))
    return own._replace(far=max(own.far, own.near))


def _known(path: list[str], kind: str, name: str, known: dict[str, Any]) -> None:
    if name not in known:
        raise _MistakeError(path, f'there is no {kind} "{name}"{suggestion(name, known)}')


def _first_mistake(error: ValidationError, layered: RulesData) -> _MistakeError:
    # A misspelt key is also a missing one, and the misspelling is the more useful to hear of.
    errors = error.errors()
    first = min(errors, key=lambda one: one["type"] == "missing")
    path = first["loc"]
    if first["type"] == "extra_forbidden":
        if len(path) > 3 and path[2] == "picture":
            hint = suggestion(str(path[-1]), picture.keys_of(str(path[-2])))
            return _MistakeError(path, f"unknown key{hint}")
        if len(path) > 5 and path[4] == "learn":
            hint = suggestion(str(path[-1]), schema.LearnSchema.model_fields)
            return _MistakeError(path, f"unknown key{hint}")
        table = _SCHEMAS[str(path[-3])] if len(path) > 2 else schema.RulesSchema
        return _MistakeError(path, f"unknown key{suggestion(str(path[-1]), table.model_fields)}")
    if first["type"] == "missing":
        # An override under a misspelt name looks like a new table with most of its keys missing.
        siblings: Any = layered
        for step in path[:-2]:
            siblings = siblings[step]
        many = sum(one["loc"][:-1] == path[:-1] for one in errors) > 1
        hint = suggestion(str(path[-2]), set(siblings) - {path[-2]}) if many else ""
        return _MistakeError(path, f"missing from this new {_WHERE[str(path[-3])]}{hint}")
    if first["type"] == "too_long" and path == ("cards",):
        limit = f"there can be up to {schema.MAX_OWN_CARDS} cards besides the built-in ones"
        return _MistakeError(path, limit)
    if first["type"] in ("model_type", "dict_type"):
        return _MistakeError(path, "should be a table")
    problem = first["msg"].replace("Input should", "should")
    given = "" if isinstance(first["input"], dict) else f", not {str(first['input'])[:40]!r}"
    quoted = " (write a number without quotes)" if first["type"] == "float_type" else ""
    return _MistakeError(path, f"{problem}{given}{quoted}")


def _where(path: list[str]) -> str:
    words = []
    while len(path) > 1 and path[0] in _WHERE:
        words.append(f'{_WHERE[path[0]]} "{path[1][:80]}"')
        path = path[2:]
    if path[:1] in (["picture"], ["learn"]):
        path = [".".join(path)]
    return ", ".join([*words, *(f'key "{key[:80]}"' for key in path[:1])])


def _near(text: str, error: Exception) -> str:
    """The card and key around a syntax error, as far as the broken text shows them."""
    lines = text.split("\n")[: getattr(error, "line", 0)]
    cards = re.findall(r"""(?m)^\s*\[cards\.["']?([^"'.\]\n]+)""", "\n".join(lines))
    key = re.match(r"\s*([\w.-]+)\s*[=:]", lines[-1]) if lines else None
    words = [f'card "{card[:80]}"' for card in cards[-1:]] + (
        [f'key "{key[1][:80]}"'] if key else []
    )
    return ", ".join(words) + ": " if words else ""
