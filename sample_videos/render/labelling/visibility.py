"""Whether the camera can see the parts of the Gorilla that a card is about."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from sample_videos.render.body import skirt
from sample_videos.render.body.capsules import Capsule, backbone, core, whole, wide_trousers
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.cards import ARM_KINDS, KIND, OTHER, PART, POSITIONS, SIDE, SIDES
from sample_videos.render.drawing.furniture import SOFA_HIGH, SOFA_LOW
from sample_videos.render.geometry import Array, Y, unit
from sample_videos.render.scene import Scene

Visibility = Literal["seen", "partly", "unseen"]
_RAY_STEPS = np.arange(0.03, 2.0, 0.04)[:, None]


def _view(card: str) -> tuple[str, str]:
    apart = "stand", "kneel", "crouch", *ARM_KINDS
    return PART[card], KIND[card] if KIND[card] in apart else ""


def _needs_legs(card: str) -> bool:
    return card == "crouch" or (PART[card].endswith("leg") and KIND[card] not in ARM_KINDS)


# Cards that are judged from the same points are worked out once.
_SEEN_LIKE = {card: next(c for c in POSITIONS if _view(c) == _view(card)) for card in POSITIONS}


def visibilities(scene: Scene, time: float, skeletons: Sequence[Skeleton]) -> dict[str, Visibility]:
    gorilla, *bystanders = skeletons
    camera = scene.camera_at(time)
    others = [capsule for bystander in bystanders for capsule in whole(bystander)]
    others += [backbone(bystander) for bystander in bystanders]
    own = [*core(gorilla), backbone(gorilla)]
    cloth = skirt.drape(gorilla)
    covered = _covered_feet(gorilla, cloth, camera.eye)

    def visibility(card: str) -> Visibility:
        points = _points(gorilla, card)
        rays = _rays(points, camera.eye)
        pixels = camera.pixels(points, scene.size)
        if scene.waist_up and not _needs_legs(card):
            # A hand below the picture is plainly down, and the chest shows how the trunk leans.
            pixels[:, 1] = np.minimum(pixels[:, 1], scene.size[1])
        hidden = ((pixels < 0) | (pixels > scene.size)).any(axis=1) | _blocked(rays, others)
        if scene.sofa_in_front:
            around = rays - scene.sofa_in_front
            hidden |= ((around > SOFA_LOW) & (around < SOFA_HIGH)).all(axis=2).any(axis=1)
        if PART[card].endswith("hand"):
            behind = _blocked(rays, own)
            if cloth is not None:
                behind |= skirt.hides(cloth, points, camera.eye)
            behind_self = bool(behind.all())
        else:
            behind_self = _needs_legs(card) and _needs_covered_foot(card, covered)
        return "unseen" if hidden.all() else "partly" if hidden.any() or behind_self else "seen"

    found = {card: visibility(card) for card in set(_SEEN_LIKE.values())}
    return {card: found[like] for card, like in _SEEN_LIKE.items()}


def _covered_feet(s: Skeleton, cloth: Array | None, eye: Array) -> set[str]:
    """The sides whose heel and toe are both behind a skirt or wide trousers."""
    if s.body.figure.clothes == "fitted":
        return set()
    soles = np.concatenate([s.sole(side) for side in SIDES])
    if cloth is None:
        legs = [capsule for side in SIDES for capsule in wide_trousers(s, side)]
        behind = _blocked(_rays(soles, eye), legs)
    else:
        behind = skirt.hides(cloth, soles, eye)
    return {side for side, ends in zip(SIDES, behind.reshape(2, 2), strict=True) if ends.all()}


def _needs_covered_foot(card: str, covered: set[str]) -> bool:
    """Cloth lies on a bent knee and shows where it is, so a leg is lost only with its foot."""
    if KIND[card] == "stand":
        return bool(covered)
    if KIND[card] in ("kneel", "crouch"):
        # Either foot tells which knee is down, if any is.
        return len(covered) == 2
    return SIDE.get(card) in covered


def _rays(points: Array, eye: Array) -> Array:
    return np.array([point + _RAY_STEPS * unit(eye - point) for point in points])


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
    if KIND[card] in ARM_KINDS:
        joints = {"shoulder-up": ["upperarm01"], "forearm-up": ["lowerarm01", "wrist"]}
        return np.array([s.joint(name, side) for name in joints.get(KIND[card], ["lowerarm01"])])
    if KIND[card] == "stand":
        return np.array([s.joint("foot", side), s.joint("foot", OTHER[side])])
    return np.array([s.joint("lowerleg01", side), s.joint("foot", side)])
