"""A track as a level camera in the same place would have seen it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from posejudge.pose import FOCAL_LENGTH, Array, Track

# A joint that the model has placed far outside the picture could come out behind the camera.
_NEAREST = 0.2


def levelled(track: Track) -> Track:
    """Frames in which `down` is not known stay as they are.

    The horizon runs through the middle of the picture, and uprights are upright all across it.
    """
    known = np.isfinite(track.down[:, 0])
    if not known.any():
        return track
    tilted = track[known]
    x, y, z = tilted.down.T.astype(float)
    roll, pitch = np.arctan2(x, y), np.arcsin(np.clip(z, -1, 1))
    middle, focal = tilted.size / 2, FOCAL_LENGTH * tilted.size.max(axis=1)

    def moved(points: Array) -> Array:
        flat = points[..., :2].reshape(len(points), -1, 2)
        across, below = _turned((flat - middle[:, None]) / focal[:, None, None], roll)
        cos, sin = np.cos(pitch)[:, None], np.sin(pitch)[:, None]
        depth = np.maximum(cos - below * sin, _NEAREST)
        level = np.stack([across, below * cos + sin], axis=-1) / depth[..., None]
        level = level * focal[:, None, None] + middle[:, None]
        return np.concatenate([level.reshape(*points.shape[:-1], 2), points[..., 2:]], axis=-1)

    # The 3D reading has no perspective, so it turns with the upright where the hips are.
    hips = (tilted.points[:, 23:25, :2].mean(axis=1) - middle) / focal[:, None]
    lean = np.arctan2(x - hips[:, 0] * z, y - hips[:, 1] * z)
    world = np.stack([*_turned(tilted.world, lean), tilted.world[..., 2]], axis=-1)
    fields = {"world": world, **{n: moved(getattr(tilted, n)) for n in ("points", "face", "hands")}}
    whole = {name: getattr(track, name).copy() for name in fields}
    for name, values in fields.items():
        whole[name][known] = values
    return replace(track, **whole)


def _turned(points: Array, angle: Array) -> tuple[Array, Array]:
    """x and y, once the direction that is `angle` from straight down has become straight down."""
    cos, sin = np.cos(angle)[:, None], np.sin(angle)[:, None]
    return points[..., 0] * cos - points[..., 1] * sin, points[..., 0] * sin + points[..., 1] * cos
