"""A living room, in colours and with furniture chosen by a seed."""

import random
from dataclasses import dataclass

import numpy as np

from sample_videos.render.drawing.mesh import Mesh, blob, box, join, rgb
from sample_videos.render.geometry import Array, Triple, vec

WALL_Z = -1.9
_HALF_WIDTH, _FRONT_Z, _CEILING = 4.2, 4.5, 3.6
_WALLS = ("#ddd5c6", "#c9d3d6", "#d5d9c8", "#e0cfc4", "#cfcbd6", "#e3ded6")
_FLOORS = ("#b48c62", "#987050", "#c4a67e", "#a39484")
_FABRICS = ("#6f8794", "#a9705c", "#7f8c6c", "#8b8290", "#b39b6e")
_BOOKS = ("#a3473e", "#3f6485", "#d3b25c", "#4f7a5c", "#e0dacb", "#54465e")
_PAINT, _WOOD = rgb("#f2efe8"), rgb("#7c5a3e")
SOFA_LOW, SOFA_HIGH = vec(-1.0, 0, -0.42), vec(1.0, 0.86, 0.42)


@dataclass(frozen=True)
class Room:
    shell: Mesh  # the floor, the walls and what hangs on them
    furniture: list[Mesh]


def furnish(seed: int, ceiling: float | None = None) -> Room:
    chance = random.Random(seed)
    wall, floor = rgb(_WALLS[seed % len(_WALLS)]), rgb(_FLOORS[seed % len(_FLOORS)])
    fabric, rug = (rgb(colour) for colour in chance.sample(_FABRICS, 2))
    way = chance.choice((-1, 1))
    shell = [
        *_floorboards(floor, chance),
        box((-1.5, 0, -0.85), (1.5, 0.001, 0.95), rug * 0.55 + 0.05),
        box((-1.4, 0, -0.75), (1.4, 0.002, 0.85), rug * 0.6 + 0.2),
        *_walls(wall),
        *_window(-1.75 * way, fabric),
        *_picture(2.0 * way, chance),
    ]
    if ceiling:
        # The lamp does not reach it, so its paint stands in for the light that bounces up.
        shell.append(
            box((-_HALF_WIDTH, ceiling, WALL_Z), (_HALF_WIDTH, _CEILING, _FRONT_Z), _PAINT * 3.6)
        )
    furniture = [
        sofa((2.15 * way, 0, WALL_Z + 0.5), fabric),
        _bookcase(-3.05 * way, chance),
        _plant(-1.3 * way + chance.uniform(-0.1, 0.1), chance),
    ]
    return Room(join(shell), furniture)


def _floorboards(colour: Array, chance: random.Random) -> list[Mesh]:
    boards = [box((-_HALF_WIDTH, -0.1, WALL_Z), (_HALF_WIDTH, -0.001, _FRONT_Z), colour * 0.4)]
    for x in np.arange(-_HALF_WIDTH, _HALF_WIDTH, 0.16):
        for z in np.arange(WALL_Z - chance.uniform(0, 1.4), _FRONT_Z, 1.4):
            shade = colour * chance.uniform(0.86, 1.1)
            boards.append(box((x, -0.001, z), (x + 0.157, 0, z + 1.396), shade))
    return boards


def _walls(colour: Array) -> list[Mesh]:
    walls = []
    for top, proud, paint in ((_CEILING, 0.0, colour), (0.12, 0.015, _PAINT)):
        walls.append(box((-_HALF_WIDTH, 0, WALL_Z - 1), (_HALF_WIDTH, top, WALL_Z + proud), paint))
        for x in (-_HALF_WIDTH - 1 + proud, _HALF_WIDTH - proud):
            walls.append(box((x, 0, WALL_Z), (x + 1, top, _FRONT_Z), paint))
    return walls


def _panel(x: float, y: float, wide: float, tall: float, proud: float, colour: Array) -> Mesh:
    """Something flat on the back wall, given by its middle."""
    return box(
        (x - wide / 2, y - tall / 2, WALL_Z), (x + wide / 2, y + tall / 2, WALL_Z + proud), colour
    )


def _window(x: float, curtain: Array) -> list[Mesh]:
    parts = [_panel(x, 1.65, 1.1, 1.3, 0.03, _PAINT), _panel(x, 0.99, 1.2, 0.04, 0.09, _PAINT)]
    for across in (-0.255, 0.255):
        for up, sky in ((-0.305, "#dcebf2"), (0.305, "#c3dff5")):
            parts.append(_panel(x + across, 1.65 + up, 0.47, 0.57, 0.035, rgb(sky) * 1.25))
    for fold in (-0.72, -0.65, -0.58, 0.58, 0.65, 0.72):
        parts.append(
            blob((x + fold, 1.55, WALL_Z + 0.08), (0.042, 0.85, 0.04), curtain, "root", 0.5)
        )
    return [*parts, _panel(x, 2.39, 1.65, 0.025, 0.12, _WOOD)]


def _picture(x: float, chance: random.Random) -> list[Mesh]:
    parts = [
        _panel(x, 1.65, 1.0, 0.7, 0.02, _WOOD * 0.5),
        _panel(x, 1.65, 0.94, 0.64, 0.022, _PAINT),
    ]
    for index, colour in enumerate(chance.sample(_BOOKS, 4)):
        tall = chance.uniform(0.2, 0.48)
        parts.append(_panel(x - 0.3 + 0.2 * index, 1.41 + tall / 2, 0.17, tall, 0.024, rgb(colour)))
    return parts


def sofa(at: Triple, colour: Array) -> Mesh:
    """Fills SOFA_LOW to SOFA_HIGH around `at`, as seen from the front."""
    cushions: list[tuple[Triple, Triple, float]] = [
        ((0, 0.2, 0), (0.97, 0.2, 0.4), 0.75),
        ((0, 0.46, -0.3), (0.98, 0.42, 0.12), 0.85),
    ]
    for way in (-1, 1):
        cushions += [
            ((0.9 * way, 0.33, 0), (0.12, 0.32, 0.42), 0.9),
            ((0.39 * way, 0.42, 0.08), (0.39, 0.08, 0.35), 1.05),
            ((0.39 * way, 0.68, -0.16), (0.385, 0.21, 0.09), 1.05),
        ]
    return join(
        [
            blob(vec(*at) + vec(*middle), radii, colour * shade, roundness=0.3)
            for middle, radii, shade in cushions
        ]
    )


def chair(hips: Array, scale: float) -> Mesh:
    """An upright chair under someone who sits facing +Z, with their hip joints at `hips`."""
    x, y, z = hips
    seat, half, back = y - 0.1 * scale, 0.24 * scale, z - 0.2 * scale
    front = z + 0.26 * scale
    parts = [
        box((x - half, seat - 0.04, back), (x + half, seat, front), _WOOD),
        box(
            (x - half, seat + 0.2 * scale, back),
            (x + half, seat + 0.48 * scale, back + 0.03),
            _WOOD,
        ),
    ]
    for left in x - half, x + half - 0.04:
        parts.append(box((left, 0, front - 0.04), (left + 0.04, seat, front), _WOOD))
        parts.append(box((left, 0, back), (left + 0.04, seat + 0.2 * scale, back + 0.04), _WOOD))
    return join(parts)


def _bookcase(x: float, chance: random.Random) -> Mesh:
    front = WALL_Z + 0.3
    parts = [_panel(x, 0.8, 0.8, 1.6, 0.03, _WOOD * 0.5)]
    parts += [_panel(x + edge, 0.8, 0.03, 1.6, 0.31, _WOOD) for edge in (-0.4, 0.4)]
    parts += [_panel(x, y, 0.8, 0.03, 0.3, _WOOD) for y in np.linspace(0.05, 1.59, 5)]
    for shelf in np.linspace(0.065, 1.605, 5)[:-1]:
        for left in x - 0.37 + 0.05 * np.arange(chance.randint(7, 14)):
            top = (left + 0.044, shelf + chance.uniform(0.19, 0.3), front - 0.04)
            parts.append(box((left, shelf, WALL_Z), top, rgb(chance.choice(_BOOKS))))
    return join(parts)


def _plant(x: float, chance: random.Random) -> Mesh:
    z = WALL_Z + 0.4
    parts = [
        blob((x, 0.16, z), (0.15, 0.17, 0.15), rgb("#b5694a"), roundness=0.55),
        blob((x, 0.5, z), (0.012, 0.35, 0.012), _WOOD),
    ]
    for _ in range(70):
        middle = vec(x, 0.72, z) + vec(*(chance.gauss(0, spread) for spread in (0.1, 0.12, 0.08)))
        parts.append(blob(middle, (0.06, 0.035, 0.05), rgb("#4c7d45") * chance.uniform(0.5, 1.3)))
    return join(parts)
