"""A figure's body at rest: its shape, its joints, and the spots that a hand can touch."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sample_videos.render.body.figures import Figure
from sample_videos.render.body.makehuman import MakeHuman
from sample_videos.render.cards import SIDES
from sample_videos.render.geometry import MIRROR, Array, basis, cross, length, unit, vec

SPINE = ("spine05", "spine04", "spine03", "spine02", "spine01")
NECK = ("neck01", "neck02", "neck03", "head")
FINGERS = tuple(tuple(f"finger{finger}-{bone}" for bone in (1, 2, 3)) for finger in range(1, 6))
LIMB_BONES = (
    *("clavicle", "shoulder01", "upperarm01", "upperarm02", "lowerarm01", "lowerarm02", "wrist"),
    *(bone for finger in FINGERS for bone in finger),
    *("upperleg01", "lowerleg01", "foot"),
)
BONES = ("root", *SPINE, *NECK, *(f"{side}-{bone}" for side in SIDES for bone in LIMB_BONES))

SOLE = 0.012  # how far a shoe lifts the foot
HAIR_DEPTH = {"short": 0.014, "curls": 0.03, "bun": 0.011, "ponytail": 0.011}
# Near these points of the neutral mesh lie vertices that mark the same spot on every figure.
_SPOTS = {
    "nose": (0, 6.9, 1.8),
    "chin": (0, 6.1, 1.42),
    "cheek": (0.42, 6.6, 1.32),
    "forehead": (0, 7.62, 1.55),
    "crown": (0, 8.6, 0.55),
    "hip": (1.55, 1.55, 0.3),
    "shoulder": (1.45, 5.55, 0.62),
    "chest": (0, 3.9, 1.6),
}
_HEAVY = {
    "stomach/stomach-pregnant-incr": 0.8,
    "torso/torso-scale-horiz-incr": 0.8,
    "torso/torso-scale-depth-incr": 0.9,
    "hip/hip-scale-horiz-incr": 0.8,
    "hip/hip-scale-depth-incr": 0.7,
    **{
        f"{folder}/{side}-{limb}-fat-incr": 1.3
        for side in "lr"
        for folder, limb in (("arms", "upperarm"), ("legs", "upperleg"), ("legs", "lowerleg"))
    },
}


@dataclass(frozen=True, eq=False)
class Body:
    """The body is symmetrical, so joints and spots off the midline are those of its left side."""

    figure: Figure
    vertices: Array
    weights: Array  # vertices by BONES
    joints: dict[str, Array]
    spots: dict[str, Array]
    hand: Array  # axes: along the hand, out of the palm, and across
    sole: Array  # the left shoe's heel and toe, from the ankle
    skin: Array  # which vertices are the body's own, and not those of clothes or joints

    def joint(self, name: str, side: str) -> Array:
        return np.asarray(MIRROR[side] @ self.joints[name])

    def spot(self, name: str, side: str = "left") -> Array:
        return np.asarray(MIRROR[side] @ self.spots[name])

    def bone(self, start: str, end: str) -> Array:
        return np.asarray(self.joints[end] - self.joints[start])

    @property
    def scale(self) -> float:
        """Of the lengths that are given for an adult."""
        return self.figure.height / 1.7 if self.figure.years else 1.0

    @cached_property
    def trunk(self) -> Array:
        """The skin of the trunk and the thighs."""
        bones = [i for i, bone in enumerate(BONES) if bone.endswith(("root", *SPINE, "upperleg01"))]
        return np.asarray(self.vertices[self.skin][self.weights[self.skin][:, bones].sum(1) > 0.5])

    @property
    def hips(self) -> Array:
        return np.asarray(self.joints["upperleg01"] * vec(0, 1, 1))

    @property
    def thigh(self) -> float:
        return length(self.bone("upperleg01", "lowerleg01"))

    @property
    def shin(self) -> float:
        return length(self.bone("lowerleg01", "foot"))


def build_body(human: MakeHuman, figure: Figure) -> Body:
    vertices = _shape(human, figure)

    def joint(bone: str, end: str = "head") -> Array:
        return np.asarray(vertices[human.joint_vertices(bone, end)].mean(axis=0))

    joints = {bone: joint(bone) for bone in (*SPINE, *NECK)}
    joints |= {bone: joint(f"{bone}.L") for bone in (*LIMB_BONES, "eye")}
    joints |= {f"{finger[-1]}-tip": joint(f"{finger[-1]}.L", "tail") for finger in FINGERS}

    wrist, knuckle = joints["wrist"], joints["finger3-1"]
    palm = unit(cross(joints["finger5-1"] - wrist, joints["finger2-1"] - wrist))
    hand = basis(knuckle - wrist, -palm * np.sign(palm[0]))

    skin = human.group("body")
    spots = {
        name: vertices[skin[np.linalg.norm(human.vertices[skin] - near, axis=1).argmin()]].copy()
        for name, near in _SPOTS.items()
    }
    spots["crown"][1] += HAIR_DEPTH[figure.hairstyle] * 0.8
    spots["ear"] = vertices[(human.mask("ears") > 0.5) & (vertices[:, 0] > 0)].mean(axis=0)
    spots["palm"] = wrist + 0.8 * (knuckle - wrist) + 0.018 * hand[:, 1]

    ankle = joints["foot"]
    foot = vertices[skin][vertices[skin, 1] < ankle[1]]
    sole = np.array([[0, -ankle[1], z - ankle[2]] for z in (foot[:, 2].min(), foot[:, 2].max())])
    return Body(figure, vertices, _weights(human), joints, spots, hand, sole, skin)


def _shape(human: MakeHuman, figure: Figure) -> Array:
    vertices = human.vertices.copy()
    extreme = "max" if figure.build > 0 else "min"
    for age, share in _ages(figure).items():
        kind = f"{figure.sex}-{age}"
        vertices += share * human.target(f"macrodetails/{figure.features}-{kind}")
        build = human.target(f"macrodetails/universal-{kind}-averagemuscle-{extreme}weight")
        vertices += share * abs(figure.build) * build
    if figure.kind == "heavy":
        vertices += (figure.build - 1) * sum(s * human.target(name) for name, s in _HEAVY.items())
    for look, share in (("mouth-corner-puller", 0.55), ("eye-left-opened-up", 0.4),
                        ("eye-right-opened-up", 0.4)):  # fmt: skip
        vertices += share * human.target(f"expression/units/{figure.features}/{look}")
    heights = vertices[human.group("body"), 1]
    vertices[:, 1] -= heights.min()
    return np.asarray(vertices * (figure.height - SOLE) / np.ptp(heights) + vec(0, SOLE, 0))


def _ages(figure: Figure) -> dict[str, float]:
    """The shares of MakeHuman's shapes for the ages of 1, 10, 25 and 90."""
    if figure.years is None:
        return {"young": 1 - figure.age, "old": figure.age}
    other, years_apart = ("baby", 9) if figure.years < 10 else ("young", 15)
    share = abs(figure.years - 10) / years_apart
    return {"child": 1 - share, other: share}


def _weights(human: MakeHuman) -> Array:
    """MakeHuman's weights, with each bone that never moves merged into one that does."""
    weights = np.zeros((len(human.vertices), len(BONES)))
    for bone, pairs in human.weights.items():
        while _our_name(bone) not in BONES:
            bone = human.rig[bone]["parent"]
        column = BONES.index(_our_name(bone))
        for vertex, weight in pairs:
            weights[vertex, column] += weight
    return weights


def _our_name(bone: str) -> str:
    name, _, side = bone.partition(".")
    return {"L": "left-", "R": "right-", "": ""}[side] + name
