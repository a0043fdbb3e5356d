"""A skirt in a pose: it hangs from the waist, lies over whatever is in its way, and falls."""

import numpy as np

from sample_videos.render.body.shape import Body
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.cards import SIDES
from sample_videos.render.geometry import Array, vec

# How far down the shin the hem of someone standing is.
HEMS = {"knee-skirt": 0.15, "long-skirt": 0.7}
_RINGS, _SPOKES, _LEVELS = 16, 36, 32
_FLARE, _PLEAT, _EASE = 0.07, 0.012, 0.016

_BEARINGS = np.arange(_SPOKES) * 2 * np.pi / _SPOKES
_OUTWARDS = np.column_stack([np.sin(_BEARINGS), np.zeros(_SPOKES), np.cos(_BEARINGS)])
_SECANTS = 1 / np.maximum(_OUTWARDS @ _OUTWARDS.T, 1e-3)
_INDEX = np.arange(_RINGS * _SPOKES).reshape(_RINGS, _SPOKES)
_BESIDE = np.roll(_INDEX, -1, axis=1)
TRIANGLES = np.concatenate(
    [
        np.stack([_INDEX[1:], _BESIDE[1:], _BESIDE[:-1]], axis=-1).reshape(-1, 3),
        np.stack([_INDEX[1:], _BESIDE[:-1], _INDEX[:-1]], axis=-1).reshape(-1, 3),
    ]
)


def drape(skeleton: Skeleton) -> Array | None:
    """The vertices of TRIANGLES in the room, from the waist down, if the figure wears a skirt."""
    body, ground = skeleton.body, skeleton.ground
    if body.figure.clothes not in HEMS:
        return None
    hem, rise = HEMS[body.figure.clothes], 0.06 * body.scale
    waist, seat = (
        ground.undo(skeleton.bones["root"](_girdle(body, body.hips[1] + up)))
        for up in (rise, -rise / 2)
    )
    middle = waist.mean(axis=0) * vec(1, 0, 1)
    balls, radii = _legs(skeleton, hem)
    balls = np.concatenate([balls, seat]) - middle
    radii = np.concatenate([radii, np.zeros(_SPOKES)]) + _EASE

    # At each level, the cloth is stretched round everything at that level or above it.
    levels = np.linspace(waist[:, 1].max(), 0.01, _LEVELS)
    over = np.maximum(levels[:, None] - balls[:, 1], 0)
    across = np.where(over < radii, np.sqrt(np.maximum(radii**2 - over**2, 0)), -np.inf)
    extent = (across[..., None] + balls @ _OUTWARDS.T).max(axis=1)
    extent = np.maximum(extent, ((waist - middle) @ _OUTWARDS.T).max(axis=0))
    reach = (extent[..., None] * _SECANTS).min(axis=1)
    threads = middle + reach[..., None] * _OUTWARDS + levels[:, None, None] * vec(0, 1, 0)
    threads = np.where(threads[..., 1:2] >= waist[:, 1:2], waist, threads)

    # Each thread is only so long, so a raised knee lifts the hem. What is left over heaps up.
    steps = np.linalg.norm(np.diff(threads, axis=0, prepend=waist[None]), axis=2)
    along, down = np.cumsum(steps, axis=0), np.linspace(0, 1, _RINGS)
    marks = down * (rise + body.thigh + hem * body.shin)
    cloth = np.array(
        [
            [np.interp(marks, along[:, spoke], axis) for axis in threads[:, spoke].T]
            for spoke in range(_SPOKES)
        ]
    ).transpose(2, 0, 1)
    fullness = marks[:, None] * (_FLARE + _PLEAT * np.sin(9 * _BEARINGS + np.sin(2 * _BEARINGS)))
    vertices = (cloth + fullness[..., None] * _OUTWARDS).reshape(-1, 3)

    # A knee can be higher than the waist, and the cloth then climbs over it.
    gaps = vertices[:, None] - middle - balls
    tops = np.sqrt(np.maximum(radii**2 - gaps[..., 0] ** 2 - gaps[..., 2] ** 2, 0))
    raised = (gaps[..., 1] > 0) & (balls[:, 1] + radii > waist[:, 1].min())
    vertices[_SPOKES:, 1] += ((tops - gaps[..., 1]) * raised).max(axis=1).clip(0)[_SPOKES:]
    return ground(vertices)


def _girdle(body: Body, height: float) -> Array:
    """An ellipse round the resting body."""
    level = body.trunk[np.abs(body.trunk[:, 1] - height) < 0.02]
    low, high = level.min(axis=0), level.max(axis=0)
    return np.asarray((high + low) / 2 + _OUTWARDS * (high - low) / 2)


def _legs(skeleton: Skeleton, hem: float) -> tuple[Array, Array]:
    """Balls that fill as much of the legs as the skirt covers, and their radii."""
    body = skeleton.body
    balls, radii = [], []
    thigh = 0.085 * body.scale + 0.7 * body.figure.bulk
    knee = 0.075 * body.scale + 0.5 * body.figure.bulk
    for side in SIDES:
        top, joint, ankle = (
            skeleton.ground.undo(skeleton.joint(name, side))
            for name in ("upperleg01", "lowerleg01", "foot")
        )
        end = joint + (ankle - joint) * max(0.0, hem - 0.15)
        balls += [np.linspace(top, joint, 8)[1:], np.linspace(joint, end, 4)]
        radii += [np.linspace(thigh, knee, 7), np.linspace(knee, 0.65 * knee, 4)]
    return np.concatenate(balls), np.concatenate(radii)


def hides(cloth: Array, points: Array, eye: Array) -> Array:
    """Whether the cloth is between each point and the eye."""
    corners = (cloth - eye)[TRIANGLES]
    sides = np.cross(corners, np.roll(corners, -1, axis=1))
    volumes = np.einsum("tx,tx->t", sides[:, 0], corners[:, 2])
    # Each line of sight as a mix of a triangle's corners, times the volume.
    shares = sides @ (points - eye).T * np.sign(volumes)[:, None, None]
    through = (shares >= 0).all(axis=1) & (shares.sum(axis=1) > np.abs(volumes)[:, None])
    return np.asarray(through.any(axis=0))
