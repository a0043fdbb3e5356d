"""The twelve monkeys that players choose from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from posejudge.drawing.monkey.canvas import BANANA, CORAL, CREAM, SKY, WHITE


@dataclass(frozen=True)
class Accessory:
    worn_on: Literal["crown", "face", "neck"]
    #: From back to front: colour, path, and the width if the path is a line.
    pieces: tuple[tuple[str, str, float], ...]
    covers_tuft: bool = True


@dataclass(frozen=True)
class Avatar:
    fur: str
    skin: str
    accessory: Accessory | None = None


def _dot(x: float, y: float) -> str:
    return f"M{x} {y}L{x + 0.1} {y}"


_GREEN, _VIOLET, _RED = "#5fc95a", "#8b5cf6", "#e63946"
_BOW = "M0 0L-27 -14Q-35 0 -27 14ZM0 0L27 -14Q35 0 27 14Z"
_DOME = "M-50 16C-52 -34 52 -34 50 16Q0 4 -50 16Z"
_PETALS = "".join(_dot(x, y) for x, y in ((-44, -6), (-30, 4), (-35, 20), (-53, 20), (-58, 4)))
_LENS = "M{0} -10C{0} -38 {1} -38 {1} -10C{1} 18 {0} 18 {0} -10Z"

CROWN = Accessory("crown", (
    (BANANA, "M-36 10L-46 -36L-20 -16L0 -46L20 -16L46 -36L36 10Q0 2 -36 10Z", 0),
    (CORAL, _dot(-46, -38) + _dot(0, -48) + _dot(46, -38), 11),
    (SKY, _dot(0, -10), 10),
))  # fmt: skip

AVATARS = (
    Avatar("#a5642f", "#ffdcae"),
    Avatar("#f59ac0", "#fff0e2", Accessory("crown", (
        (_RED, "M36 4L16 -24Q0 -14 4 2ZM36 4L70 4Q70 24 54 30Z", 0), (_RED, _dot(36, 4), 13),
    ), covers_tuft=False)),
    Avatar("#e9a72f", "#fff0cc", Accessory("crown", (
        (_RED, _DOME, 0), (WHITE, "M4 10Q44 2 78 12", 9), (WHITE, _dot(0, -24), 7),
    ))),
    Avatar("#929bab", "#ffe9d6", Accessory("face", (
        (_RED, _LENS.format(-47, -3) + _LENS.format(47, 3), 5),
    ), covers_tuft=False)),
    Avatar("#a17be0", "#ffe6dc", Accessory("crown", (
        (WHITE, _PETALS, 16), (BANANA, _dot(-44, 8), 12),
    ), covers_tuft=False)),
    Avatar("#57504f", "#f6d9bb", Accessory("neck", (
        (_RED, _BOW, 0), (_RED, _dot(0, 0), 11),
    ), covers_tuft=False)),
    Avatar("#7cb950", "#fbf2c6", Accessory("crown", (
        (_VIOLET, "M-26 8L4 -52L28 8Q0 14 -26 8Z", 0), (BANANA, _dot(4, -52), 15),
        (BANANA, _dot(-4, -6) + _dot(9, -20), 6),
    ))),
    Avatar("#f3ece0", "#f9c6ae", Accessory("neck", (
        (_GREEN, "M16 2L28 40", 16), (_GREEN, "M-34 -8Q0 8 34 -8", 16),
    ), covers_tuft=False)),
    Avatar("#e9772b", "#ffe7c2", Accessory("crown", (
        (_GREEN, "M0 -8Q-4 -40 -38 -32Q-32 -4 0 -8ZM0 -12Q6 -48 42 -42Q36 -10 0 -12Z", 0),
        (_GREEN, "M0 2L0 -12", 5),
    ))),
    Avatar("#5873c9", "#ffe6cf", Accessory("crown", (
        (BANANA, _DOME, 0), (CREAM, "M-50 16Q0 2 50 16", 12), (CREAM, _dot(0, -30), 18),
    ))),
    Avatar("#2fb19c", "#fff0d2", Accessory("crown", (
        ("#4b3f63", "M-26 4L-31 -42Q0 -50 31 -42L26 4Z", 0), (BANANA, "M-23 -8L23 -8", 8),
        ("#4b3f63", "M-44 4Q0 10 44 4", 8),
    ))),
    Avatar("#a83d55", "#ffdcc4", Accessory("crown", (
        (BANANA, "M-42 -30C-26 -10 18 -10 36 -36L44 -34C42 14 -38 18 -42 -30Z", 0),
    ))),
)  # fmt: skip
