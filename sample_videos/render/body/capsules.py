"""A body as a few capsules: enough to cast a soft shadow, or to block a line of sight."""

from typing import NamedTuple

import numpy as np

from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.cards import SIDES
from sample_videos.render.geometry import Array


class Capsule(NamedTuple):
    start: Array
    end: Array
    radius: float

    def distances(self, points: Array) -> Array:
        """From its surface; negative inside."""
        axis = self.end - self.start
        along = np.clip((points - self.start) @ axis / (axis @ axis), 0, 1)
        gaps = points - self.start - along[..., None] * axis
        return np.asarray(np.linalg.norm(gaps, axis=-1) - self.radius)


def core(skeleton: Skeleton) -> list[Capsule]:
    """The head and the trunk."""
    head, crown = skeleton.joint("head"), skeleton.spot("crown")
    body = skeleton.body
    capsules = [Capsule(head, (head + crown) / 2, 0.075 * body.scale**0.5)]
    radius = 0.095 * body.scale + max(body.figure.bulk, body.figure.slack)
    for side in SIDES:
        hip, shoulder = skeleton.joint("upperleg01", side), skeleton.joint("shoulder01", side)
        capsules.append(
            Capsule(hip + 0.3 * (skeleton.hips - hip), shoulder + 0.12 * (hip - shoulder), radius)
        )
    return capsules


def backbone(skeleton: Skeleton) -> Capsule:
    """Closes the slit between the trunk's halves, which a blurred shadow hides but a ray finds."""
    return Capsule(skeleton.hips, skeleton.joint("head"), 0.06 * skeleton.body.scale)


def whole(skeleton: Skeleton) -> list[Capsule]:
    limbs = (
        ("upperarm01", "lowerarm01", 0.05),
        ("lowerarm01", "finger3-1", 0.04),
        ("upperleg01", "lowerleg01", 0.085),
        ("lowerleg01", "foot", 0.06),
    )
    capsules, scale = core(skeleton), skeleton.body.scale
    for side in SIDES:
        capsules += [
            Capsule(skeleton.joint(a, side), skeleton.joint(b, side), r * scale)
            for a, b, r in limbs
        ]
        heel, toe = skeleton.sole(side)
        capsules.append(Capsule(heel, toe, 0.045 * scale))
    return capsules


def wide_trousers(skeleton: Skeleton, side: str) -> list[Capsule]:
    """One leg of them. It stops short of the shoe."""
    body = skeleton.body
    hip, knee, ankle = (skeleton.joint(name, side) for name in ("upperleg01", "lowerleg01", "foot"))
    radius = 0.055 * body.scale + body.figure.slack
    return [
        Capsule(hip, knee, radius + 0.02 + body.figure.bulk / 2),
        Capsule(knee, ankle + (knee - ankle) * radius / body.shin, radius),
    ]
