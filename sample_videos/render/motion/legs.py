"""Where a leg can be, and where that puts the hips. Positions are given for the left leg."""

import math

import numpy as np

from sample_videos.render.body.shape import Body
from sample_videos.render.body.skeleton import Leg, Trunk
from sample_videos.render.geometry import Array, X, Y, Z, turn, vec
from sample_videos.render.scene import Manner

KNEE_RADIUS = 0.06
SEATED_SINK = 0.42  # of the hips, as a share of their height
# Raised legs: the thigh's angle forwards and outwards, the knee's bend, and the foot's pitch.
RAISED = {
    "lifted": (42, 14, 96, 32),
    "lifted-ahead": (42, 20, 76, 10),
    "lifted-behind": (14, 6, 88, 62),
    "knee-up": (90, 16, 96, 22),
    "leg-out": (3, 42, 6, 12),
    "heel-up": (-6, 7, 116, 140),
    "kick": (58, 4, 8, -35),
}
# Feet on the floor: how far out from under the hip, and how far forwards.
STEPS = {"step-ahead": (0.01, 0.32), "step-behind": (0.03, -0.32), "step-wide": (0.27, 0.0)}
PLANTED = {"planted": (0.025, 0.0), "stumble": (0.3, 0.1), "lunge": (0.06, 0.42), **STEPS}
# Feet just off the floor: the same two distances, and the foot's pitch.
LOW = {
    "low-ahead": (0.0, 0.28, 5),
    "low-behind": (0.02, -0.28, 45),
    "low-aside": (0.2, 0.02, 12),
    "low-crossed": (-0.27, 0.2, 20),
}


def leg_at(position: str, body: Body, hip: Array, manner: Manner) -> Leg:
    if position in RAISED:
        forwards, outwards, bend, pitch = RAISED[position]
        splay = turn(Z, outwards) if forwards < 30 else turn(Y, outwards * 1.4)
        thigh, shin = splay @ turn(X, -forwards), splay @ turn(X, bend - forwards)
        ankle = hip - thigh @ Y * body.thigh - shin @ Y * body.shin
        return Leg(ankle, (thigh + shin) @ Z, pitch)
    under_hip = body.joints["upperleg01"] * vec(1, 0, 1)
    scale = body.scale
    if position in LOW:
        out, ahead, pitch = LOW[position]
        ankle = under_hip + vec(out * scale, _depth(pitch, body) + manner.clearance, ahead * scale)
        return Leg(ankle, vec(0.15, 0, 1), pitch)
    if position == "seated":
        return Leg(under_hip + vec(0.04, body.joints["foot"][1], body.thigh), vec(0.15, 1, 1))
    if position == "kneel":
        return Leg(under_hip + vec(0.02, 0.085 * scale, 0.02 - body.shin), vec(0.03, -1, 1), 162)
    if position == "toe-rest":
        # Looks much like a raised foot, but the toe is down: `above_floor` lifts the heel.
        return Leg(under_hip + vec(0.03, 0.14, -0.06) * scale, vec(0.3, 0, 1), 42)
    outwards_by, forwards_by = (distance * scale for distance in PLANTED[position])
    ankle = under_hip + vec(outwards_by, body.joints["foot"][1], forwards_by - 0.02)
    return Leg(ankle, vec(0.3, 0.3, 1))


def _depth(pitch: float, body: Body) -> float:
    """How far a pitched foot reaches below its ankle."""
    return float(-(body.sole @ turn(X, pitch).T)[:, 1].min())


def above_floor(leg: Leg, body: Body) -> Leg:
    """Lift a pitched foot until its toe is no lower than the floor."""
    depth = _depth(leg.pitch, body)
    return leg._replace(ankle=np.maximum(leg.ankle, vec(-math.inf, depth, -math.inf)))


def footing(left: str, right: str, body: Body, manner: Manner) -> Trunk:
    """What the legs add to the trunk's pose, to keep the weight over whatever bears it."""
    if left == "seated":
        return Trunk(sink=SEATED_SINK)
    if "kneel" in (left, right):
        back = math.radians(manner.sitting_back)
        height = body.thigh * math.cos(back) + KNEE_RADIUS * body.scale
        ahead = -body.thigh * math.sin(back) / body.scale
        return Trunk(bow=manner.kneeling_bow, sink=1 - height / body.hips[1], ahead=ahead)
    for position, outwards in ((left, 1), (right, -1)):
        if position == "stumble":
            return Trunk(aside=0.15 * outwards, ahead=0.03, sink=0.04)
        if position in STEPS:
            out, ahead = STEPS[position]
            return Trunk(aside=0.45 * out * outwards, ahead=0.4 * ahead)
        if position == "leg-out":
            return Trunk(aside=-0.1 * outwards, lean=-5 * outwards)
        if position in RAISED or position in LOW or position == "toe-rest":
            return Trunk(aside=-0.09 * outwards)
    return Trunk()


def overreach(leg: Leg, body: Body, hip: Array) -> float:
    """How far the hip must come down for the leg to reach its ankle."""
    x, y, z = hip - leg.ankle
    reach = (body.thigh + body.shin) * 0.998
    return max(0.0, float(y) - math.sqrt(max(reach**2 - x**2 - z**2, 0)))
