"""Where a leg can be, and where that puts the hips. Positions are given for the left leg."""

import math

import numpy as np

from sample_videos.render.body.shape import Body
from sample_videos.render.body.skeleton import Leg, Trunk
from sample_videos.render.geometry import Array, X, Y, Z, turn, vec

KNEE_RADIUS = 0.06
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
PLANTED = {"planted": (0.025, 0.0), "stumble": (0.3, 0.1), "lunge": (0.06, 0.42)}


def leg_at(position: str, body: Body, hip: Array) -> Leg:
    if position in RAISED:
        forwards, outwards, bend, pitch = RAISED[position]
        splay = turn(Z, outwards) if forwards < 30 else turn(Y, outwards * 1.4)
        thigh, shin = splay @ turn(X, -forwards), splay @ turn(X, bend - forwards)
        ankle = hip - thigh @ Y * body.thigh - shin @ Y * body.shin
        return Leg(ankle, (thigh + shin) @ Z, pitch)
    under_hip = body.joints["upperleg01"] * vec(1, 0, 1)
    if position == "kneel":
        return Leg(under_hip + vec(0.02, 0.085, 0.02 - body.shin), vec(0.03, -1, 1), 162)
    if position == "toe-rest":
        # Looks much like a raised foot, but the toe is down: `above_floor` lifts the heel.
        return Leg(under_hip + vec(0.03, 0.14, -0.06), vec(0.3, 0, 1), 42)
    outwards_by, forwards_by = PLANTED[position]
    ankle = under_hip + vec(outwards_by, body.joints["foot"][1], forwards_by - 0.02)
    return Leg(ankle, vec(0.3, 0.3, 1))


def above_floor(leg: Leg, body: Body) -> Leg:
    """Lift a pitched foot until its toe is no lower than the floor."""
    depth = -(body.sole @ turn(X, leg.pitch).T)[:, 1].min()
    return leg._replace(ankle=np.maximum(leg.ankle, vec(-math.inf, depth, -math.inf)))


def footing(left: str, right: str, body: Body) -> Trunk:
    """What the legs add to the trunk's pose, to keep the weight over whatever bears it."""
    if "kneel" in (left, right):
        return Trunk(sink=1 - (body.thigh + KNEE_RADIUS) / body.hips[1])
    for position, outwards in ((left, 1), (right, -1)):
        if position == "stumble":
            return Trunk(aside=0.15 * outwards, ahead=0.03, sink=0.04)
        if position == "leg-out":
            return Trunk(aside=-0.1 * outwards, lean=-5 * outwards)
        if position in RAISED or position == "toe-rest":
            return Trunk(aside=-0.09 * outwards)
    return Trunk()


def overreach(leg: Leg, body: Body, hip: Array) -> float:
    """How far the hip must come down for the leg to reach its ankle."""
    x, y, z = hip - leg.ankle
    reach = (body.thigh + body.shin) * 0.998
    return max(0.0, float(y) - math.sqrt(max(reach**2 - x**2 - z**2, 0)))
