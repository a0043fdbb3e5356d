"""Places every bone of a body from a few angles and targets."""

from typing import NamedTuple

import numpy as np

from sample_videos.render.body.shape import BONES, FINGERS, NECK, SPINE, Body
from sample_videos.render.geometry import (
    MIRROR,
    UNTURNED,
    Array,
    Transform,
    X,
    Y,
    Z,
    angle,
    basis,
    cross,
    from_spin,
    middle_joint,
    swing,
    to_spin,
    turn,
    vec,
)


class Trunk(NamedTuple):
    lean: float = 0.0  # to the left
    bow: float = 0.0
    twist: float = 0.0
    sink: float = 0.0  # of the hips, as a share of their height
    aside: float = 0.0  # the hips' shift to the left, for an adult
    ahead: float = 0.0
    yaw: float = 0.0  # of the whole body, feet and all


class Head(NamedTuple):
    """Relative to the chest."""

    tilt: float = 0.0  # to the left
    pitch: float = 0.0  # up
    turn: float = 0.0  # to the left


class Arm(NamedTuple):
    """A left arm's joints, relative to the chest. Blending joints makes a hand move in arcs."""

    collar: Array  # a spin
    upper: Array  # a spin
    flex: float
    roll: float  # of the forearm
    wrist: Array  # a spin
    curls: Array  # from the thumb to the little finger; 1 is a fist


class Leg(NamedTuple):
    """A left leg's targets, relative to the floor. Blending targets keeps a foot from sinking."""

    ankle: Array
    knee_towards: Array
    pitch: float = 0.0  # of the foot, toes down


# The share of a bow and of a lean that the pelvis and each vertebra have reached. They pass 1
# at the chest, so that the line from the hips to the neck is at the angle asked for.
_BOW_SHARES = (0.72, 0.8, 0.88, 0.96, 1.05, 1.12)
_LEAN_SHARES = (0.3, 0.55, 0.8, 1.0, 1.15, 1.2)
_NECK_SHARES = (0.25, 0.5, 0.75, 1.0)
_THUMB_CURL, _FINGER_CURL = (22, 35, 40), (72, 92, 55)


def pelvis_turn(trunk: Trunk) -> Array:
    return _spine_turn(trunk, 0)


def _spine_turn(trunk: Trunk, level: int) -> Array:
    lean, bow = trunk.lean * _LEAN_SHARES[level], trunk.bow * _BOW_SHARES[level]
    return np.asarray(turn(Z, -lean) @ turn(X, bow) @ turn(Y, trunk.twist * level / len(SPINE)))


def hand_bones(body: Body, wrist: Transform, curls: Array, side: str) -> dict[str, Transform]:
    mirror = MIRROR[side]
    bones = {}
    for finger, curl in zip(FINGERS, curls, strict=True):
        thumb = finger is FINGERS[0]
        # Fingers close on the palm; the thumb closes across it.
        towards = body.bone(finger[1], "finger4-2") if thumb else body.hand[:, 1]
        axis = cross(body.bone(finger[0], finger[2]), towards)
        parent = wrist
        for bone, most in zip(finger, _THUMB_CURL if thumb else _FINGER_CURL, strict=True):
            parent = parent.bent(body.joint(bone, side), mirror @ turn(axis, curl * most) @ mirror)
            bones[bone] = parent
    return bones


class Skeleton:
    """A body in a pose. The trunk comes first, because limbs reach for spots on it."""

    def __init__(
        self, body: Body, ground: Transform, hips: Array, trunk: Trunk, head: Head
    ) -> None:
        self.body, self.ground = body, ground
        rotation = ground.rotation @ pelvis_turn(trunk)
        parent = Transform(rotation, ground(hips) - rotation @ body.hips)
        self.bones = {"root": parent}
        for level, bone in enumerate(SPINE, start=1):
            parent = parent.aimed(body.joints[bone], ground.rotation @ _spine_turn(trunk, level))
            self.bones[bone] = parent
        self.chest = parent
        spin = to_spin(turn(Y, head.turn) @ turn(X, -head.pitch) @ turn(Z, -head.tilt))
        for bone, share in zip(NECK, _NECK_SHARES, strict=True):
            parent = parent.aimed(body.joints[bone], self.chest.rotation @ from_spin(spin * share))
            self.bones[bone] = parent
        self.head = parent

    def place_arm(self, side: str, arm: Arm) -> None:
        body, mirror = self.body, MIRROR[side]
        upper_bone, fore_bone = (
            body.bone("upperarm01", "lowerarm01"),
            body.bone("lowerarm01", "wrist"),
        )

        def hang(parent: Transform, joint: str, rotation: Array) -> Transform:
            aim = self.chest.rotation @ mirror @ rotation @ mirror
            return parent.aimed(body.joint(joint, side), aim)

        upper = from_spin(arm.upper)
        fore = upper @ turn(cross(upper_bone, fore_bone), arm.flex - angle(upper_bone, fore_bone))
        rolled = fore @ turn(fore_bone, arm.roll)
        # Skin wrings like a towel if one bone takes a whole roll, so each roll is shared by two.
        unrolled = swing(upper_bone, upper @ upper_bone)
        collar = hang(self.chest, "clavicle", from_spin(arm.collar))
        upper_arm = hang(collar, "upperarm01", upper)
        forearm = hang(upper_arm, "lowerarm01", fore @ turn(fore_bone, arm.roll * 0.25))
        hand = hang(forearm, "wrist", rolled @ from_spin(arm.wrist))
        bones = {
            "clavicle": collar,
            "shoulder01": hang(collar, "upperarm01", from_spin(arm.collar * 0.7 + unrolled * 0.3)),
            "upperarm01": hang(collar, "upperarm01", from_spin((unrolled + arm.upper) / 2)),
            "upperarm02": upper_arm,
            "lowerarm01": forearm,
            "lowerarm02": hang(upper_arm, "lowerarm01", fore @ turn(fore_bone, arm.roll * 0.75)),
            "wrist": hand,
            **hand_bones(body, hand, arm.curls, side),
        }
        self.bones |= {f"{side}-{bone}": transform for bone, transform in bones.items()}

    def place_leg(self, side: str, leg: Leg) -> None:
        body, mirror = self.body, MIRROR[side]
        parent = self.bones["root"]
        hip = mirror @ self.ground.undo(parent(body.joint("upperleg01", side)))
        knee = middle_joint(hip, leg.ankle, body.thigh, body.shin, leg.knee_towards)
        hinge = cross(knee - hip, leg.ankle - knee)
        rotations = {
            "upperleg01": basis(knee - hip, hinge)
            @ basis(body.bone("upperleg01", "lowerleg01"), X).T,
            "lowerleg01": basis(leg.ankle - knee, hinge)
            @ basis(body.bone("lowerleg01", "foot"), X).T,
            "foot": _foot_turn(leg, hinge, body),
        }
        for bone, rotation in rotations.items():
            aim = self.ground.rotation @ mirror @ rotation @ mirror
            parent = self.bones[f"{side}-{bone}"] = parent.aimed(body.joint(bone, side), aim)

    def joint(self, name: str, side: str = "") -> Array:
        """Where a joint is in the room. Joints on the midline have no side."""
        bone = name.removesuffix("-tip")
        transform = self.bones[f"{side}-{bone}" if side else bone]
        return transform(self.body.joint(name, side or "left"))

    def carrier(self, spot: str, side: str) -> Transform:
        """The bone that a spot moves with."""
        bones = {
            "hip": "spine05",
            "shoulder": "spine01",
            "chest": "spine02",
            "palm": f"{side}-wrist",
        }
        return self.bones[bones.get(spot, "head")]

    def spot(self, name: str, side: str = "left") -> Array:
        return self.carrier(name, side)(self.body.spot(name, side))

    def sole(self, side: str) -> Array:
        """The heel and the toe."""
        return self.bones[f"{side}-foot"](self.body.joint("foot", side) + self.body.sole)

    @property
    def hips(self) -> Array:
        return self.bones["root"](self.body.hips)

    def matrices(self) -> Array:
        matrices = np.tile(np.eye(4), (len(BONES), 1, 1))
        matrices[:, :3, :3] = [self.bones[bone].rotation for bone in BONES]
        matrices[:, :3, 3] = [self.bones[bone].offset for bone in BONES]
        return matrices


def _foot_turn(leg: Leg, hinge: Array, body: Body) -> Array:
    """A foot lies flat near the floor, and rolls with the leg once it is well clear."""
    clear = float(np.clip((leg.ankle[1] - body.joints["foot"][1] - 0.1) / 0.15, 0, 1))
    roll = from_spin(swing(X, hinge * vec(1, 1, 0)) * clear) if clear else UNTURNED
    return np.asarray(roll @ turn(Y, 9) @ turn(X, leg.pitch))
