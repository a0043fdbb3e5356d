"""Where a pose puts each joint of the monkey. The hips are at the origin."""

from __future__ import annotations

import math
from dataclasses import dataclass

from posejudge.drawing.monkey.canvas import Transform, heading, unit
from posejudge.drawing.monkey.posture import LEFT, RIGHT, Posture
from posejudge.rules.picture import Arm, Hand, Joint, Leg, Touch

# One torso length of a player's arm and leg: a monkey has longer arms and shorter legs.
_ARM, _LEG = 120, 68
_ANKLE_HEIGHT, _KNEE_HEIGHT, _CLEARANCE = 22, 15, 46
_NECK, _SKULL = -100j, -56j
#: A shrugged shoulder, far enough out for the big head not to hide it.
_SHRUG = 78 - 112j
#: From the wrist to the part of the hand that touches.
_REACH: dict[Hand, float] = {"point": 62, "open": 30, "flat": 30, "fist": 22}


@dataclass(frozen=True)
class Skull:
    """The head as a ball, over which the face and ears slide as it turns and nods."""

    transform: Transform
    #: The sines of the angles.
    turn: float = 0
    pitch: float = 0

    @property
    def face(self) -> Transform:
        centre = complex(34 * self.turn, -(28 if self.pitch > 0 else 42) * self.pitch)
        return self.transform.moved(centre, 0, 1 - 0.3 * self.turn**2, 1 - 0.3 * self.pitch**2)

    @property
    def muzzle(self) -> Transform:
        centre = complex(52 * self.turn, 26 - 44 * self.pitch)
        return self.transform.moved(
            centre, 0, 1 - 0.16 * self.turn**2, 1 + 0.3 * min(self.pitch, 0)
        )

    def ear(self, side: int) -> complex:
        slide = 42 if side * self.turn < 0 else 50
        return complex(side * (82 - slide * self.turn**2), 2 + 26 * self.pitch)


@dataclass(frozen=True)
class Limb:
    side: int
    root: complex
    joint: complex
    end: complex
    #: The hand or foot: x runs to the fingers or toes, and y away from the thumb or to the sole.
    tip: Transform


@dataclass(frozen=True)
class Rig:
    trunk: Transform
    #: The sine of the trunk's turn.
    turn: float
    skull: Skull
    arms: dict[int, Limb]
    legs: dict[int, Limb]
    floor: float


def rig_for(posture: Posture) -> Rig:
    turn = _sine(posture.trunk_turn)
    trunk = Transform().moved(0, max(-100, min(100, posture.lean + posture.bow)))
    looking = _sine(max(-90, min(90, posture.head_turn + posture.trunk_turn)))
    if posture.head_turn * posture.trunk_turn > 0:
        # Any further and the face would be out of sight, so it looks over the other shoulder.
        looking = _sine(posture.trunk_turn - 1.6 * posture.head_turn)
    # In profile a nod is a turn in the picture's plane.
    roll = posture.tilt - 0.35 * posture.bow - 0.7 * posture.pitch * looking
    head = trunk.moved(_NECK + posture.tilt * 0.25, roll).moved(_SKULL)
    skull = Skull(head, looking, _sine(posture.pitch) * (1 - 0.6 * abs(looking)))
    arms = {side: _arm(posture, side, trunk, skull) for side in (LEFT, RIGHT)}
    floor = _floor([posture.legs.get(side, Leg()) for side in (LEFT, RIGHT)])
    legs = {side: _leg(posture, side, floor) for side in (LEFT, RIGHT)}
    return Rig(trunk, turn, skull, arms, legs, floor)


def _sine(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _offset(joint: Joint, side: int, scale: float) -> complex:
    return complex(joint[0] * side, -joint[1]) * scale


def _arm(posture: Posture, side: int, trunk: Transform, skull: Skull) -> Limb:
    turn = _sine(posture.trunk_turn)
    arm = posture.arms.get(side, Arm())
    broad = 1 - 0.8 * turn**2
    shoulder = trunk.at(complex(side * 35 * broad, -78))
    elbow, wrist = _offset(arm.elbow, side, _ARM), _offset(arm.wrist, side, _ARM)
    if side in posture.shrugs:
        shoulder = trunk.at(complex(side * _SHRUG.real * max(broad, 0.8), _SHRUG.imag))
    if arm.on:
        wrist, along = _touch(arm.on, arm.hand, side, trunk, skull, broad)
        upright = Skull(trunk.moved(_NECK + _SKULL))
        shift = wrist - _touch(arm.on, arm.hand, side, trunk, upright, broad)[0]
        elbow = shoulder + elbow * trunk.x + 0.6 * shift
        thumb = side if arm.hand == "point" or arm.on == "eye" else -side
        return Limb(side, shoulder, elbow, wrist, Transform(wrist, along, along * -1j * thumb))
    if side in posture.shrugs and side not in posture.arms:
        elbow, wrist = complex(side * 14, 48), complex(side * 10, 92)
    elif side not in posture.arms:
        elbow, wrist = _resting(posture, side, elbow, wrist)
    elif arm.wrist[1] > 0.5 and abs(posture.bow) > 45:
        # The head is in front, so both arms go up behind it.
        back = (-1 if posture.bow > 0 else 1) * (0.7 if side * posture.bow < 0 else 0.1)
        elbow, wrist = (complex(back * abs(one.real), one.imag) for one in (elbow, wrist))
    elif arm.wrist[1] > 0.5:
        # A raised arm goes with the trunk, or the head would cover it.
        swing = heading(
            posture.lean
            + 0.3 * posture.bow
            + (0.4 * posture.tilt if posture.tilt * side > 0 else 0)
        )
        elbow, wrist = elbow * swing, wrist * swing
    along = unit(wrist - elbow)
    thumb = side if side in posture.arms else -side
    hand = Transform(shoulder + wrist, along, along * 1j * thumb)
    return Limb(side, shoulder, shoulder + elbow, shoulder + wrist, hand)


def _resting(
    posture: Posture, side: int, elbow: complex, wrist: complex
) -> tuple[complex, complex]:
    """An idle arm's elbow and wrist, out of the way of what the cards ask for."""
    turn = _sine(posture.trunk_turn)
    if abs(turn) > 0.5:
        return complex(-10 * turn + side * 4, 42), complex(side * 10 + 6 * turn, 78)
    leg = posture.legs.get(side, Leg())
    if leg.on != "foot":
        return complex(side * 38, 24), complex(side * 78, 8)
    if leg != Leg():
        return complex(side * 36, 22), complex(side * 60, 40)
    swing = heading(posture.lean * (0.9 if posture.lean * side < 0 else 0.2))
    return elbow * swing, wrist * swing


def _touch(
    on: Touch, hand: Hand, side: int, trunk: Transform, skull: Skull, broad: float
) -> tuple[complex, complex]:
    """The wrist, and the way that the hand points from it."""
    # Each has the frame that it moves with, the spot, and the hand's rise in degrees.
    transform, spot, rise = {
        "ear": (skull.transform, skull.ear(side) + side * 4, 8),
        "crown": (skull.transform, complex(side * 14, -70), 0),
        "nose": (skull.muzzle, complex(side * 9 + 13 * skull.turn, -9), 30),
        "eye": (skull.face, complex(side * 27, -8), 55),
        "hip": (trunk, complex(side * 50 * broad, -12), -30),
        "other-shoulder": (trunk, complex(-side * 36 * broad, -76), 32),
    }[on]
    along = unit(transform.x) * -side * heading(side * rise)
    return transform.at(spot) - along * _REACH[hand], along


def _depth(leg: Leg) -> float:
    if leg.on == "knee":
        return -leg.knee[1] * _LEG + _KNEE_HEIGHT
    return -leg.ankle[1] * _LEG + _ANKLE_HEIGHT


def _floor(legs: list[Leg]) -> float:
    """The most bent of the legs that bear weight sets how low the hips are."""
    return max(40, min((_depth(leg) for leg in legs if leg.on != "nothing"), default=_depth(Leg())))


def _leg(posture: Posture, side: int, floor: float) -> Limb:
    turn = _sine(posture.trunk_turn)
    leg = posture.legs.get(side, Leg())
    hip = complex(side * 22 * (1 - 0.5 * turn**2), 2)
    knee, ankle = _offset(leg.knee, side, _LEG), _offset(leg.ankle, side, _LEG)
    toes = side
    if abs(turn) > 0.5 and leg.on == "foot":
        toes = RIGHT if turn > 0 else LEFT
        knee = _offset(leg.knee, toes, _LEG * 0.9)
        ankle = complex(ankle.real * 0.3, ankle.imag)
    knee, ankle = hip + knee, hip + ankle
    if leg.on == "foot":
        spare = ankle.imag - (floor - _ANKLE_HEIGHT)
        knee, ankle = knee + complex(toes * max(spare, 0), -spare / 2), ankle - spare * 1j
        return Limb(side, hip, knee, ankle, Transform(ankle, toes, 1j))
    if leg.on == "knee":
        drop = (floor - _KNEE_HEIGHT - knee.imag) * 1j
        # The rounded bend cuts the corner, so the joint goes lower for the knee to touch.
        knee, ankle = knee + drop + 5j, ankle + drop
        return Limb(side, hip, knee, ankle, Transform(ankle - 3j, side, -1j))
    shin = unit(ankle - knee)
    if shin.imag < 0:
        along, sole = shin * heading(side * 80), -1j * side
    else:
        along, sole = shin * heading(-side * (75 if shin.real * side > -0.5 else 115)), 1j * side
    toe = ankle + along * 46
    rise = max(0, max(ankle.imag, toe.imag, knee.imag) - (floor - _CLEARANCE)) * 1j
    knee, ankle = knee - rise, ankle - rise
    return Limb(side, hip, knee, ankle, Transform(ankle, along, along * sole))
