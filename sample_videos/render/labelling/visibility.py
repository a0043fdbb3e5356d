"""Whether the camera can see the parts of the Gorilla that a card is about."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from sample_videos.render.body.capsules import Capsule, backbone, core, whole
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.cards import KIND, OTHER, PART, POSITIONS, SIDE, SIDES
from sample_videos.render.drawing.furniture import SOFA_HIGH, SOFA_LOW
from sample_videos.render.geometry import Array, Y, unit
from sample_videos.render.scene import Scene

Visibility = Literal["seen", "partly", "unseen"]
_RAY_STEPS = np.arange(0.03, 2.0, 0.04)[:, None]


def visibilities(scene: Scene, time: float, skeletons: Sequence[Skeleton]) -> dict[str, Visibility]:
    gorilla, *bystanders = skeletons
    camera = scene.camera_at(time)
    others = [capsule for bystander in bystanders for capsule in whole(bystander)]
    others += [backbone(bystander) for bystander in bystanders]
    own = [*core(gorilla), backbone(gorilla)]
    found: dict[str, Visibility] = {}
    for card in POSITIONS:
        points = _points(gorilla, card)
        rays = np.array([point + _RAY_STEPS * unit(camera.eye - point) for point in points])
        pixels = camera.pixels(points, scene.size)
        hidden = ((pixels < 0) | (pixels > scene.size)).any(axis=1) | _blocked(rays, others)
        if scene.sofa_in_front:
            around = rays - scene.sofa_in_front
            hidden |= ((around > SOFA_LOW) & (around < SOFA_HIGH)).all(axis=2).any(axis=1)
        behind_self = PART[card].endswith("hand") and _blocked(rays, own).all()
        found[card] = (
            "unseen" if hidden.all() else "partly" if hidden.any() or behind_self else "seen"
        )
    return found


def _blocked(rays: Array, capsules: list[Capsule]) -> Array:
    blocked = np.zeros(len(rays), bool)
    for capsule in capsules:
        blocked |= (capsule.distances(rays) < 0).any(axis=1)
    return blocked


def _points(s: Skeleton, card: str) -> Array:
    """What a referee would look at."""
    if PART[card] == "head":
        return np.array([s.spot("nose"), s.joint("head")])
    if card == "crouch":
        return np.array([s.hips, *(s.joint("lowerleg01", side) for side in SIDES)])
    if PART[card] == "body":
        return np.array([s.hips + 0.1 * Y, *(s.joint("upperarm01", side) for side in SIDES)])
    side = SIDE[card]
    if PART[card].endswith("hand"):
        return np.array([s.joint("wrist", side), s.joint("finger2-1", side)])
    if KIND[card] == "stand":
        return np.array([s.joint("foot", side), s.joint("foot", OTHER[side])])
    return np.array([s.joint("lowerleg01", side), s.joint("foot", side)])
