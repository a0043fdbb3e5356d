"""Turns good input into bad, at random. Most of it stays whole, so that the junk gets deep."""

from __future__ import annotations

import random
from typing import Any

LEG = "stand-on-right-leg"
HANG = 10.0  # Seconds.
_CONDITION = {"measure": "height", "points": ["nose", "hips"], "want": "at least", "says": "no"}
RULES = {
    "presets": {"normal": {"grace": 0.5, "ease": 0.1}},
    "cards": {
        LEG: {"conditions": {"lifted": {"enter": 0.2, "stay": 0.1}}},
        "{side}-mine": {
            **{"name": "Mine", "part": "{side}-hand", "instruction": "Do.", "in_deck": "left"},
            **{"watches": "it", "clashes": ["bow"], "picture": {"arm": {"elbow": [1, 0]}}},
            "conditions": {"a": {**_CONDITION, "enter": 1, "stay": 0.5}},
        },
    },
}
JUNK: list[Any] = [
    None, True, False, 0, 1, -1, 2, 99, 2**63, -(10**40), 10**400, 0.5, 1e308, -1e308, 1e-320,
    float("nan"), float("inf"), "", " ", "a", "0", "bow", "normal", "..", "../..", "/", "{side}",
    "\0", "\ud800", "\n\r", "<b>", "\U0001f34c", "x" * 5000, [], [[]], [None], [0, 0, 0], ["bow"],
    [{}], {}, {"": {}}, {"type": []}, {"bow": 1}, [[0, 1, "held"]],
]  # fmt: skip


def spoilt(value: Any, chance: random.Random) -> Any:
    """Plain data with one piece replaced, removed or added."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.08:
        return chance.choice(JUNK)
    copy: Any = value.copy()
    key = chance.choice([*value] if isinstance(value, dict) else range(len(value)))
    luck = chance.random()
    if luck < 0.08:
        del copy[key]
    elif luck < 0.16 and isinstance(copy, dict):
        copy[str(chance.choice(JUNK))] = copy[key]
    else:
        copy[key] = spoilt(copy[key], chance)
    return copy


def mangled(content: bytes, chance: random.Random) -> bytes:
    """A file that is cut off, overwritten in places, or far too deep."""
    luck, data = chance.random(), bytearray(content)
    if luck < 0.2 or not content:
        return content[: chance.randrange(len(content) + 1)]
    if luck < 0.25:
        return chance.choice([b"[", b'{"a":', b"a={", b"a=["]) * 3000
    for _ in range(chance.choice([1, 3, 300])):
        at = chance.randrange(len(data))
        data[at : at + 2] = chance.choice([chance.randbytes(2), b"\xff\xff", b"\0\0", b'"[', b"9e"])
    return bytes(data)
