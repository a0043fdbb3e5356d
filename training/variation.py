"""Samples as other people and other cameras would have given them."""

from dataclasses import fields

import numpy as np
from numpy.random import Generator

from posejudge.pose import FOCAL_LENGTH, Array, Track
from posejudge.rules.vectors import unit
from training.shards import SIZE
from training.truth import Samples

# The joints that a bone carries, the two at its root, the two at its end, and how much it varies.
_BONES = [
    (slice(0, 23), [23, 24], [11, 12], 0.06),
    (slice(25, 33), [23, 24], [25, 26], 0.05),
    (slice(27, 33), [25, 26], [27, 28], 0.05),
    (slice(29, 31), [27, 28], [29, 30], 0.25),
    (slice(31, 33), [27, 28], [31, 32], 0.18),
]


def filmed(samples: Samples, chance: Generator, knowing_down: float = 0.5) -> Track:
    """Cropped off-centre, with a rough `down` or else with none and only a mild roll."""
    count = len(samples["down"])
    known = chance.random(count) < knowing_down
    down, focal = samples["down"].astype(float), samples["focal"][:, None]
    roll = np.arctan2(down[:, 0], down[:, 1])
    turn = np.where(known, 0, roll - chance.normal(0, np.radians(2), count))
    points, world = samples["points"].copy(), samples["world"].copy()
    points[..., :2] -= np.divide(SIZE, 2)
    points, world = _turned(points, turn), _turned(world, turn)

    # Most lenses are near the one that is assumed, and most pictures are not cropped.
    odd = chance.random((count, 1)) < 0.25
    assumed = focal * np.exp(chance.normal(-0.03, np.where(odd, 0.4, 0.15), (count, 1)))
    size = (assumed / FOCAL_LENGTH * (1, SIZE[1] / SIZE[0])).round()
    shift = chance.normal(0, 0.06, (count, 2)) * odd * size
    points[..., :2] += (size / 2 + shift)[:, None]
    down = unit(np.hstack([focal * down[:, :2] + shift * down[:, 2:], assumed * down[:, 2:]]))
    down[:, 0] += chance.normal(0, np.radians(0.7), count)
    down[:, 2] += np.radians(2) * chance.standard_t(4, count)
    given = {
        "size": size, "points": points, "world": world,
        "down": np.where(known[:, None], unit(down), np.nan),
        "heat": samples["heat"], "visibility": samples["visibility"],
    }  # fmt: skip
    unused = np.zeros((count, 1, 2), np.float32)
    return Track(**{field.name: given.get(field.name, unused) for field in fields(Track)})


def roughened(samples: Samples, chance: Generator) -> Samples:
    """With other proportions, noisy landmarks, and depth that is skewed or missing."""
    count = len(samples["down"])

    def noise(spread: float, *shape: int) -> Array:
        return spread * chance.standard_normal((count, *(shape or (1, 1))), np.float32)

    both = np.concatenate([samples["points"][..., :2], samples["world"]], axis=2)
    for carried, roots, ends, spread in _BONES:
        longer = (both[:, ends] - both[:, roots]) * noise(spread)
        if carried.start == 0:
            both[:, carried] += longer.mean(axis=1, keepdims=True)
        else:
            both[:, carried] += np.tile(longer, (1, (carried.stop - carried.start) // 2, 1))
    for left in 11, 23:
        wider = (both[:, [left]] - both[:, [left + 1]]) * noise(0.05)
        both[:, left : left + 2] += wider * np.array([[1], [-1]], np.float32)

    points, world = samples["points"].copy(), both[..., 2:]
    leg = np.abs(points[:, 23:, :2] - points[:, 23:24, :2]).max(axis=(1, 2), keepdims=True)
    points[..., :2] = both[..., :2] + leg * noise(0.009, 33, 2) * np.exp(noise(0.4))
    world *= np.exp(noise(0.05))
    depth = world[..., 2:]
    depth *= np.exp(noise(0.2))
    depth += noise(0.012, 33, 1) + world[..., 1:2] * noise(0.07)
    depth[:, :23] += noise(0.04)
    depth[:, 25:] += np.tile(noise(0.03, 2, 1), (1, 4, 1))
    depth[:, 27:] += np.tile(noise(0.04, 2, 1), (1, 3, 1))
    depth *= chance.random((count, 1, 1)) > 0.1
    evidence = {
        name: np.clip(samples[name] + noise(0.08, 1) + noise(0.08, 33), 0, 1)
        for name in ("heat", "visibility")
    }
    return {**samples, **evidence, "points": points, "world": world}


def _turned(points: Array, angle: Array) -> Array:
    cos, sin = (one(angle)[:, None].astype(np.float32) for one in (np.cos, np.sin))
    x, y, z = points.transpose(2, 0, 1)
    return np.stack([x * cos - y * sin, x * sin + y * cos, z], axis=2)
