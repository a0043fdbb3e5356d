"""Where a party puts its webcam: on the floor, a table or a shelf, and never quite straight."""

import math
import random
from dataclasses import replace

import numpy as np

from sample_videos.render.geometry import Array
from sample_videos.render.scene import Camera

HEIGHTS, DISTANCES = (0.15, 1.8), (2.2, 3.5)
VIEWS = (62.0, 86.0)  # from side to side
MOST_PITCH, MOST_PAN = 25.0, 20.0
USUAL_ROLL, MOST_ROLL = 4.0, 10.0
_SHAPE = (16, 9)
_TRIES = 40  # at each distance


def perch(chance: random.Random) -> tuple[float, float]:
    """A height and a roll. Floors and shelves are likelier than their share of the range."""
    low, high = chance.choices(((HEIGHTS[0], 0.3), (0.3, 1.5), (1.5, HEIGHTS[1])), (2, 6, 2))[0]
    roll = chance.uniform(*((0, USUAL_ROLL) if chance.random() < 0.75 else (USUAL_ROLL, MOST_ROLL)))
    return round(chance.uniform(low, high), 2), round(chance.choice((-1, 1)) * roll, 1)


def outline(stature: float, kinds: set[str]) -> Array:
    """Points round a figure in the middle of the room that holds these kinds of card."""
    top = 1.33 if "air" in kinds else 1.14
    toe = 0.38 if "kneel" in kinds else 0.28
    points = [(x, 0.0, z) for x in (-0.25, 0.25) for z in (0.0, toe)]
    points += [(x, top, 0.08) for x in (-0.2, 0.2)]
    points += [(x, y, 0.1) for x in (-0.68, 0.68) for y in (0.3, 0.9)]
    return np.asarray(stature * np.array(points))


def aim(height: float, roll: float, points: Array, chance: random.Random) -> Camera:
    """A webcam that has the points somewhere in its picture. It backs away if it must."""
    distance = chance.uniform(*DISTANCES)
    while True:
        rise = math.degrees(np.arctan2(points[:, 1] - height, distance).mean())
        for _ in range(_TRIES):
            half = distance * math.tan(math.radians(chance.uniform(*VIEWS) / 2))
            half *= _SHAPE[1] / _SHAPE[0]
            pitch = min(MOST_PITCH, max(-MOST_PITCH, rise + chance.uniform(-14, 14)))
            level = Camera(height - half, height + half, round(distance, 2), height)
            pan = chance.uniform(-MOST_PAN, MOST_PAN)
            camera = replace(level, pan=pan, pitch=round(pitch, 1), roll=roll)
            pixels = camera.pixels(points, _SHAPE)
            if ((pixels > 0) & (pixels < _SHAPE)).all():
                return camera
        distance = min(distance + 0.1, DISTANCES[1])
