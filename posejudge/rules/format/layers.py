"""Lays one rules file over another, and writes out both sides of a sided card."""

from __future__ import annotations

from typing import Any

from posejudge.rules.rulebook import tidy_id

RulesData = dict[str, Any]


def overlay(base: RulesData, file: RulesData) -> RulesData:
    """`base` with what `file` names replaced, and everything else as it was."""
    layered: RulesData = _merged(
        base, {key: value for key, value in file.items() if key != "cards"}
    )
    cards = file.get("cards", {})
    if not isinstance(cards, dict):
        return {**layered, "cards": cards}
    own: RulesData = {}
    # One side's own table has the last word over a table for both, wherever it stands.
    for key in sorted(cards, key=lambda key: "{side}" not in tidy_id(key)):
        for card, table in _sides(tidy_id(key), cards[key]).items():
            own[card] = _merged(own.get(card), table)
    kept = {
        card: table
        for card, table in layered.get("cards", {}).items()
        if not (table.get("gives_way") and _is_whole(own.get(card)))
    }
    return {**layered, "cards": _merged(kept, own)} if own else layered


def _is_whole(card: Any) -> bool:
    """Whether a table is a card by itself, and not a change to one."""
    if not isinstance(card, dict) or not {"name", "part", "instruction"} <= card.keys():
        return False
    conditions = card.get("conditions")
    return isinstance(conditions, dict) and any(
        isinstance(one, dict) and "measure" in one for one in conditions.values()
    )


def _sides(card: str, table: Any) -> RulesData:
    if "{side}" not in card:
        return {card: table}
    both = {}
    for side, other in ("right", "left"), ("left", "right"):
        filled = _filled(table, side, other)
        dealt = str(filled.get("in_deck")).strip().lower() if isinstance(filled, dict) else ""
        if dealt in ("left", "right"):
            filled["in_deck"] = dealt == side
        both[_filled(card, side, other)] = filled
    return both


def _filled(value: Any, side: str, other: str) -> Any:
    if isinstance(value, dict):
        return {key: _filled(inner, side, other) for key, inner in value.items()}
    if isinstance(value, list):
        return [_filled(inner, side, other) for inner in value]
    if isinstance(value, str):
        for mark, word in ("side", side), ("other", other):
            value = value.replace(f"{{{mark}}}", word).replace(f"{{{mark.title()}}}", word.title())
    return value


def _merged(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return {**base, **{key: _merged(base.get(key), value) for key, value in over.items()}}
    return over
