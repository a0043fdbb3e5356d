"""Changes the text of a rules file, and leaves its comments and layout as they were."""

from __future__ import annotations

from collections.abc import Iterable, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from posejudge.rules.format import schema
from posejudge.rules.format.layers import RulesData
from posejudge.rules.rulebook import tidy_id

#: The keys that lead to a value, such as ("presets", "normal", "grace").
KeyPath = tuple[str, ...]

_NEW_FILE = f"""\
# posejudge rules: only what differs from the built-in ones. Use it with --rules.
version = {schema.FORMAT_VERSION}
"""


def amend(text: str, changes: RulesData, removals: Iterable[KeyPath] = ()) -> str:
    """`text` without `removals`, and with `changes` laid over it. Empty text starts a new file."""
    text = (text if text.strip() else _NEW_FILE).replace("\u00a0", " ")
    removals = list(removals)
    wanted = _edited(tomlkit.parse(text).unwrap(), changes, removals)
    # tomlkit cannot edit every layout in place: a table may be spread about, or inline.
    with suppress(TOMLKitError, ValueError, KeyError):
        edited = tomlkit.dumps(_edited(tomlkit.parse(text), changes, removals))
        if tomlkit.parse(edited).unwrap() == wanted:
            return edited
    comments = [line.strip() for line in text.split("\n") if line.lstrip().startswith("#")]
    return "\n".join([*comments, tomlkit.dumps(wanted)])


def _edited(document: Any, changes: RulesData, removals: list[KeyPath]) -> Any:
    for path in removals:
        _remove(document, path)
    _lay_over(document, changes)
    return document


def _spelt(table: MutableMapping[str, Any], key: str) -> list[str]:
    """A card's id may be written in any letter case."""
    return [own for own in table if tidy_id(own) == tidy_id(key)]


def _remove(table: MutableMapping[str, Any], path: KeyPath) -> None:
    for key in _spelt(table, path[0]):
        if path[1:] and isinstance(table[key], MutableMapping):
            _remove(table[key], path[1:])
        if key in table and (not path[1:] or table[key] == {}):
            del table[key]


def _lay_over(table: MutableMapping[str, Any], changes: RulesData, ids: bool = False) -> None:
    for name, value in changes.items():
        key = [name, *(_spelt(table, name) if ids else ())][-1]
        if isinstance(value, dict) and isinstance(table.get(key), MutableMapping):
            _lay_over(table[key], value, ids=name == "cards")
        else:
            table[key] = value
