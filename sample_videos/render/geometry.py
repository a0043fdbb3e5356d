"""Vectors, rotations and two-bone inverse kinematics."""

import math
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Triple: TypeAlias = tuple[float, float, float]


def vec(*values: float) -> Array:
    return np.array(values, dtype=float)


X, Y, Z = vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)
UNTURNED = np.eye(3)
# Limbs are worked out for the left side, and reflected for the right.
MIRROR = {"left": UNTURNED, "right": np.diag([-1.0, 1.0, 1.0])}


def length(v: Array) -> float:
    return math.sqrt(v @ v)


def unit(v: ArrayLike) -> Array:
    v = np.asarray(v, dtype=float)
    return np.asarray(v / max(length(v), 1e-9))


def cross(a: Array, b: Array) -> Array:
    # np.cross takes twenty times as long on a single pair.
    return vec(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def arcsin(sine: float) -> float:
    return math.degrees(math.asin(min(1.0, max(-1.0, sine))))


def angle(a: Array, b: Array) -> float:
    return 90 - arcsin(float(unit(a) @ unit(b)))


def turn(axis: Array, degrees: float) -> Array:
    """The right-handed rotation about an axis."""
    x, y, z = unit(axis).tolist()
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    k = 1 - c
    return np.array(
        [
            [c + x * x * k, x * y * k - z * s, x * z * k + y * s],
            [x * y * k + z * s, c + y * y * k, y * z * k - x * s],
            [x * z * k - y * s, y * z * k + x * s, c + z * z * k],
        ]
    )


def from_spin(spin: Array) -> Array:
    """A spin is a rotation's axis times its angle, a form in which rotations can be blended."""
    return turn(spin, length(spin))


def to_spin(r: Array) -> Array:
    axis = unit(vec(r[2, 1] - r[1, 2], r[0, 2] - r[2, 0], r[1, 0] - r[0, 1]))
    return axis * (90 - arcsin((np.trace(r) - 1) / 2))


def swing(a: Array, b: Array) -> Array:
    """The shortest spin that takes one direction to another."""
    return unit(cross(a, b)) * angle(a, b)


def basis(along: Array, hint: Array) -> Array:
    """Three axes as columns: `along`, the nearest to `hint` that is square to it, and a third."""
    first = unit(along)
    second = unit(hint - first * (hint @ first))
    return np.array([first, second, cross(first, second)]).T


def middle_joint(root: Array, end: Array, upper: float, lower: float, pole: Array) -> Array:
    """Where the elbow or knee goes, on the side of `pole`, for a limb to reach `end`."""
    span = min(length(end - root), (upper + lower) * 0.9995)
    along = (upper**2 - lower**2 + span**2) / (2 * span)
    aside = math.sqrt(max(upper**2 - along**2, 0))
    return np.asarray(root + basis(end - root, pole) @ vec(along, aside, 0))


def ease(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Transform:
    """A rigid move, from the body at rest to the body in the room."""

    rotation: Array
    offset: Array

    def __call__(self, point: Array) -> Array:
        return np.asarray(point @ self.rotation.T + self.offset)

    def undo(self, point: Array) -> Array:
        return np.asarray((point - self.offset) @ self.rotation)

    def bent(self, joint: Array, rotation: Array) -> "Transform":
        """The transform of a bone that hangs from this one at `joint`, turned relative to it."""
        return self.aimed(joint, self.rotation @ rotation)

    def aimed(self, joint: Array, rotation: Array) -> "Transform":
        """As `bent`, but the rotation is relative to the room."""
        return Transform(rotation, self(joint) - rotation @ joint)
