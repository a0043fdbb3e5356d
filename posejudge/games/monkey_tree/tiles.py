"""The score tiles, and how many of each are in the box."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

Way = Literal["up", "down", "left", "right"]
Fruit = Literal["banana", "mango", "coconut", "fig"]
Badge = Literal["grow", "prune", "lengthen", "shorten", "peek", "reveal"]


class Tile(NamedTuple):
    number: int
    ways: tuple[Way, ...]
    fruit: Fruit | None
    #: An expansion's own action, for whoever lands on the tile.
    badge: Badge | None = None


#: What a player knows of a tile whose face they cannot see.
HIDDEN = Tile(0, (), None)

#: The tiles that each player adds to the box: a number, and the initials of its directions.
MIX = " ".join([
    "1U 1UL 1UR 1LR 1ULR 1UDLR",
    "2U 2UL 2UL 2UR 2UR 2LR 2ULR 2DLR 2UDLR",
    "3U 3UL 3UR 3DL 3DR 3ULR",
    "4U 4DLR 4ULR",
])  # fmt: skip
_BADGES: dict[str, tuple[Badge, Badge]] = {
    "foliage": ("grow", "prune"),
    "lianas": ("lengthen", "shorten"),
    "mystery": ("peek", "reveal"),
}
_BADGED = "2ULR", "1ULR"


def box(players: int, expansions: Collection[str], mix: str = MIX) -> list[Tile]:
    """The fruits go round, and each player's share starts one further on."""
    faces: list[tuple[str, Badge | None]] = [(face, None) for face in mix.split()]
    for expansion in sorted({*expansions} & {*_BADGES}):
        faces += zip(_BADGED, _BADGES[expansion], strict=True)
    fruits = get_args(Fruit)
    return [
        Tile(int(face[0]), _ways(face), fruits[(share + index) % len(fruits)], badge)
        for share in range(players)
        for index, (face, badge) in enumerate(faces)
    ]


def _ways(face: str) -> tuple[Way, ...]:
    return tuple(way for way in get_args(Way) if way[0].upper() in face)
