"""Reads the built-in rules, and a user's file over them."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import tomli

from posejudge.errors import RulesError
from posejudge.rules.format.layers import RulesData
from posejudge.rules.format.parse import build, read_tables
from posejudge.rules.format.schema import FORMAT_VERSION
from posejudge.rules.rulebook import Rulebook
from posejudge.support import resources
from posejudge.support.text import read_text

MAX_BYTES = 1_000_000
_BUILT_IN = ("presets", "head", "body", "hands", "legs")


def load_rules(path: str | os.PathLike[str] | None = None) -> Rulebook:
    return build([*_built_in(), *([] if path is None else [_read(Path(path))])])


def rules_over_built_in(name: str, text: str) -> Rulebook:
    return build([*_built_in(), (name, read_tables(name, text))])


def load_complete_rules(path: Path) -> Rulebook:
    """A file that stands alone, so that it means the same after an upgrade."""
    text = read_text(path, MAX_BYTES, RulesError)
    # tomli is twenty times as quick on a file this long, but says less about a mistake.
    with suppress(ValueError, RecursionError):
        if (tables := tomli.loads(text)).get("version") == FORMAT_VERSION:
            return build([(str(path), tables)])
    return build([_read(path)])


@cache
def _built_in() -> list[tuple[str, RulesData]]:
    return [_read(resources.RULES / f"{name}.toml") for name in _BUILT_IN]


def _read(path: Path) -> tuple[str, RulesData]:
    return str(path), read_tables(str(path), read_text(path, MAX_BYTES, RulesError))
