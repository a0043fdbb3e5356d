"""What each card means, measured on the rig's own geometry.

Every measure has three marks: where the card is clearly broken, the edge that its definition
draws, and where it is clearly held. A grade maps these to -1, 0 and 1, and a card's grade is the
lowest of its measures' grades. Nothing between -1 and 1 is ever labelled.
"""

import math
from collections.abc import Callable

from sample_videos.render.body.shape import FINGERS
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.cards import KIND, OTHER, POSITIONS, SIDE, SIDES
from sample_videos.render.geometry import MIRROR, Array, X, Y, Z, angle, arcsin, length, unit, vec
from sample_videos.render.motion.legs import KNEE_RADIUS

BROKEN, EDGE, HELD = -1.0, 0.0, 1.0


def grade(value: float, broken: float, edge: float, held: float) -> float:
    past = (value - edge) / (held - edge)
    return min(HELD, past) if past >= 0 else max(BROKEN, (value - edge) / (edge - broken))


def grades(skeleton: Skeleton, eye: Array) -> dict[str, float]:
    """Every card's grade. Only standing sideways depends on `eye`, the camera's place."""
    unsided = _head(skeleton) | _body(skeleton, eye)
    return {
        card: _LIMB_RULES[KIND[card]](skeleton, SIDE[card]) if card in SIDE else unsided[card]
        for card in POSITIONS
    }


def _head(s: Skeleton) -> dict[str, float]:
    on_chest = s.chest.rotation.T @ s.head.rotation
    face = on_chest @ Z
    tilt, pitch = -arcsin((on_chest @ X)[1]), arcsin(face[1])
    return {
        "head-tilt-left": grade(tilt, 11, 20, 26),
        "head-tilt-right": grade(-tilt, 11, 20, 26),
        "look-up": grade(pitch, 14, 25, 31),
        "look-down": grade(-pitch, 14, 25, 31),
        "head-turned": grade(angle(face * vec(1, 0, 1), Z), 28, 45, 54),
    }


def _body(s: Skeleton, eye: Array) -> dict[str, float]:
    trunk = _trunk(s)
    lean, bow = arcsin(trunk[0]), math.degrees(math.atan2(trunk[2], trunk[1]))
    shoulders = s.joint("upperarm01", "left") - s.joint("upperarm01", "right")
    level = vec(1, 0, 1)
    side_on = abs(90 - angle(shoulders * level, (eye - s.hips) * level))
    twist = arcsin(-unit(s.chest.rotation @ X * level) @ unit((eye - s.hips) * level))
    crouch = min(
        grade(1 - s.hips[1] / s.body.hips[1], 0.2, 1 / 3, 0.38),
        *(grade(_knee_bend(s, side), 30, 50, 70) for side in SIDES),
    )
    # Kneeling lowers the hips and bends the knees too, and referees would differ on it.
    kneeling = min(_knee_height(s, side) for side in SIDES) < 0.12
    return {
        "lean-left": grade(lean, 12, 20, 24),
        "lean-right": grade(-lean, 12, 20, 24),
        "bow": grade(bow, 30, 45, 53),
        "limbo": grade(-bow, 8, 15, 20),
        "crouch": min(crouch, EDGE) if kneeling else crouch,
        "stand-sideways": grade(side_on, 45, 62, 72),
        "sway-left": grade(lean, 9, 15, 20),
        "sway-right": grade(-lean, 9, 15, 20),
        "twist-left": grade(twist, 13, 24, 32),
        "twist-right": grade(-twist, 13, 24, 32),
    }


def _trunk(s: Skeleton) -> Array:
    """The direction from the hips to the neck, as (to the left, up, forwards)."""
    return unit(s.ground.rotation.T @ (s.joint("neck01") - s.hips))


def _limb(s: Skeleton, start: str, end: str, side: str) -> Array:
    """A direction as (outwards, up, forwards), where up is against gravity."""
    return unit(MIRROR[side] @ s.ground.rotation.T @ (s.joint(end, side) - s.joint(start, side)))


def _elbow_bend(s: Skeleton, side: str) -> float:
    return angle(_limb(s, "upperarm01", "lowerarm01", side), _limb(s, "lowerarm01", "wrist", side))


def _knee_bend(s: Skeleton, side: str) -> float:
    return angle(_limb(s, "upperleg01", "lowerleg01", side), _limb(s, "lowerleg01", "foot", side))


def _thigh_rise(s: Skeleton, side: str) -> float:
    return angle(_limb(s, "upperleg01", "lowerleg01", side), -Y)


def _knee_height(s: Skeleton, side: str) -> float:
    return float(s.joint("lowerleg01", side)[1] - KNEE_RADIUS * s.body.scale)


def _clearance(s: Skeleton, side: str) -> float:
    return min(float(s.sole(side)[:, 1].min()), _knee_height(s, side))


def _off_floor(s: Skeleton, side: str) -> float:
    """Measured from the other foot, so that a hop changes nothing."""
    return grade(_clearance(s, side) - max(0.0, _clearance(s, OTHER[side])), 0.006, 0.012, 0.05)


def _hand_gap(s: Skeleton, side: str, spot: Array) -> float:
    """From the nearest fingertip, or the palm."""
    points = [s.spot("palm", side), *(s.joint(f"{finger[-1]}-tip", side) for finger in FINGERS)]
    return min(length(point - spot) for point in points)


def _palm_gap(s: Skeleton, side: str, spot: Array) -> float:
    return length(s.spot("palm", side) - spot)


def _ear(s: Skeleton, side: str) -> float:
    return grade(_hand_gap(s, side, s.spot("ear", side)), 0.07, 0.05, 0.025)


def _nose(s: Skeleton, side: str) -> float:
    return grade(_hand_gap(s, side, s.spot("nose")), 0.06, 0.04, 0.02)


def _on_head(s: Skeleton, side: str) -> float:
    return grade(_palm_gap(s, side, s.spot("crown")), 0.11, 0.085, 0.05)


def _on_hip(s: Skeleton, side: str) -> float:
    near = grade(_palm_gap(s, side, s.spot("hip", side)), 0.16, 0.1, 0.06)
    return min(near, grade(_elbow_bend(s, side), 25, 35, 50))


def _on_shoulder(s: Skeleton, side: str) -> float:
    return grade(_palm_gap(s, side, s.spot("shoulder", OTHER[side])), 0.16, 0.11, 0.065)


def _in_air(s: Skeleton, side: str) -> float:
    crown = s.spot("crown")
    # A tilted head's top is higher than its crown.
    top = max(crown[1], (crown[1] + s.joint("head")[1]) / 2 + 0.08)
    above = grade(s.joint("wrist", side)[1] - top, -0.08, 0, 0.06)
    return min(above, grade(_hand_gap(s, side, crown), 0.05, 0.08, 0.15))


def _arm_out(s: Skeleton, side: str) -> float:
    arm = _limb(s, "upperarm01", "wrist", side)
    return min(
        grade(_elbow_bend(s, side), 55, 35, 20),
        grade(abs(arcsin(arm[1])), 35, 22, 12),
        grade(angle(arm * vec(1, 0, 1), X), 55, 35, 20),
    )


def _stand(s: Skeleton, side: str) -> float:
    return min(_off_floor(s, OTHER[side]), grade(_knee_height(s, side), 0.05, 0.1, 0.2))


def _knee_up(s: Skeleton, side: str) -> float:
    # A level thigh over a planted foot, as in a crouch, fits the card's words but not its sense.
    return min(grade(_thigh_rise(s, side), 48, 68, 78), max(EDGE, _off_floor(s, side)))


def _leg_out(s: Skeleton, side: str) -> float:
    outwards = arcsin(_limb(s, "upperleg01", "foot", side)[0])
    straight = grade(_knee_bend(s, side), 55, 35, 20)
    return min(grade(outwards, 14, 22, 30), straight, _off_floor(s, side))


def _heel_up(s: Skeleton, side: str) -> float:
    shin_rise = angle(_limb(s, "lowerleg01", "foot", side), -Y)
    hanging = grade(_thigh_rise(s, side), 55, 38, 25)
    return min(grade(shin_rise, 48, 80, 100), hanging, _off_floor(s, side))


def _kneel(s: Skeleton, side: str) -> float:
    upright = grade(angle(_trunk(s), Y), 65, 50, 40)
    return min(grade(_knee_height(s, side), 0.12, 0.05, 0.025), upright)


def _salute(s: Skeleton, side: str) -> float:
    return grade(_hand_gap(s, side, s.spot("forehead")), 0.16, 0.11, 0.07)


def _flex(s: Skeleton, side: str) -> float:
    upper, fore = _limb(s, "upperarm01", "lowerarm01", side), _limb(s, "lowerarm01", "wrist", side)
    return min(grade(angle(upper, X), 45, 30, 20), grade(angle(fore, Y), 55, 35, 20))


def _kick(s: Skeleton, side: str) -> float:
    forwards = arcsin(_limb(s, "upperleg01", "foot", side)[2])
    straight = grade(_knee_bend(s, side), 60, 45, 30)
    return min(grade(forwards, 18, 30, 42), straight, _off_floor(s, side))


def _either_way(s: Skeleton, start: str, end: str, side: str, axis: int) -> float:
    """A bone's angle outwards (0) or up (1), by gravity or on the chest, whichever is more."""
    bone = s.joint(end, side) - s.joint(start, side)
    left = unit(s.chest.rotation @ X * vec(1, 0, 1))
    level = vec(bone @ left, bone[1], 0) / length(bone)
    on_chest = unit(s.chest.rotation.T @ bone)
    return max(arcsin((MIRROR[side] @ one)[axis]) for one in (level, on_chest))


def _shoulder_up(s: Skeleton, side: str) -> float:
    rise = s.chest.undo(s.joint("upperarm01", side)) - s.body.joint("upperarm01", side)
    return grade(rise[1] / s.body.scale, 0.02, 0.035, 0.05)


def _elbow_up(s: Skeleton, side: str) -> float:
    return grade(_either_way(s, "upperarm01", "lowerarm01", side, 1), -35, -20, -8)


def _elbow_out(s: Skeleton, side: str) -> float:
    out, up = (_either_way(s, "upperarm01", "lowerarm01", side, axis) for axis in (0, 1))
    return grade(max(out, up), 18, 30, 40)


def _forearm_up(s: Skeleton, side: str) -> float:
    return grade(_either_way(s, "lowerarm01", "finger3-1", side, 1), -10, 5, 18)


_LIMB_RULES: dict[str, Callable[[Skeleton, str], float]] = {
    "ear": _ear,
    "head": _on_head,
    "hip": _on_hip,
    "nose": _nose,
    "air": _in_air,
    "arm-out": _arm_out,
    "shoulder": _on_shoulder,
    "stand": _stand,
    "knee-up": _knee_up,
    "leg-out": _leg_out,
    "heel-up": _heel_up,
    "kneel": _kneel,
    "salute": _salute,
    "flex": _flex,
    "kick": _kick,
    "shoulder-up": _shoulder_up,
    "elbow-up": _elbow_up,
    "elbow-out": _elbow_out,
    "forearm-up": _forearm_up,
}
