"""The held pose as a card's `picture`."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from posejudge.pose import Part, Side
from posejudge.rules.figure import Figure
from posejudge.rules.format.layers import RulesData
from posejudge.rules.measures import MEASURES
from posejudge.rules.places import place
from posejudge.teaching.candidates import KNEELING, LIFTED
from posejudge.teaching.choosing import Learnt
from posejudge.teaching.facing import may_be_forwards

# The monkey's head is as wide as its shoulders, so a hand on it is placed by name. Each has what
# the hand is on, and its shape.
_ON = {
    "crown": ("crown", "flat"), "ear": ("ear", "point"), "eye": ("eye", "flat"),
    "nose": ("nose", "point"), "far-shoulder": ("other-shoulder", "flat"), "hip": ("hip", "fist"),
}  # fmt: skip
# For the same reason, a raised arm is drawn at least this far out.
_CLEAR_OF_HEAD = 0.75
_LUNGING = {"knee": [0.95, -0.05], "ankle": [0.9, -1.1]}
_THIGH = 0.85


def picture_of(part: Part, side: Side, held: Figure, rule: Sequence[Learnt]) -> RulesData:
    """Only the card's own part is posed. A head or trunk shows only what its rule watches."""
    usual = {one.candidate.name: one.usual for one in rule}
    if part == "head":
        pitch = usual.get("up", 0) + usual.get("down", 0)
        # The measures read short of the true angles, and a cartoon overstates them.
        turn = 2 * usual.get("turn", 0)
        return {
            "head": _angles(50, 70, tilt=1.2 * usual.get("tilt", 0), pitch=1.3 * pitch, turn=turn)
        }
    if part == "body":
        return _body(usual)
    if part.endswith("hand"):
        return {"arm": _arm(held, side, [name for name in usual if name in _ON])}
    return _leg(held, side, KNEELING.name in usual)


def lifts_foot(held: Figure, side: Side) -> bool:
    return bool(np.median(LIFTED.read(held, side).value) >= LIFTED.when[0])


def _angles(most: float, most_turn: float, **angles: float) -> RulesData:
    limits = {name: most_turn if name in ("turn", "bow") else most for name in angles}
    return {
        name: round(max(-limits[name], min(limits[name], angle)))
        for name, angle in angles.items()
        if angle
    }


def _body(usual: dict[str, float]) -> RulesData:
    bow = usual.get("bow", 0) + usual.get("back", 0)
    trunk = _angles(
        45, 90, lean=1.1 * usual.get("lean", 0), bow=bow, turn=1.2 * usual.get("turn", 0)
    )
    picture: RulesData = {"trunk": trunk} if trunk else {}
    if "low" in usual:
        drop = max(0.5, 0.65 * usual["low"])
        leg = {"knee": _joint(0.95, 0.8 - drop), "ankle": _joint(0.5, -drop)}
        picture |= {"leg": leg, "other_leg": dict(leg)}
    return picture


def _arm(held: Figure, side: Side, touches: list[str]) -> RulesData:
    elbow, wrist = (_offset(held, side, joint, "shoulder") for joint in ("elbow", "wrist"))
    out, up = elbow[:2]
    if touches:
        on, hand = _ON[touches[0]]
        if on == "other-shoulder":
            return {"elbow": _joint(max(out, 0.2), min(up, -0.5)), "on": on, "hand": hand}
        reach = {"crown": 1.35, "ear": 1.15, "eye": 1.1}.get(on, 0.9)
        return {"elbow": _joint(reach, up + 0.3), "on": on, "hand": hand}
    wrist_out, wrist_up = wrist[:2]
    if wrist_up > 0.15:
        shift = max(0.0, _CLEAR_OF_HEAD + 0.1 - wrist_out)
        out, wrist_out = min(max(out + shift, _CLEAR_OF_HEAD), 1.1), wrist_out + shift
    elif wrist_out < -0.1:
        # The monkey's chest is narrow and its hands are long.
        out, wrist_out = out + 0.25, 0.3 * wrist_out + 0.1
    return {"elbow": _joint(out, up), "wrist": _joint(wrist_out, wrist_up)}


def _leg(held: Figure, side: Side, kneeling: bool) -> RulesData:
    """The monkey faces the player, so a leg that goes forwards or back is drawn to the side."""
    if kneeling:
        leg = {"knee": [0.05, -1.15], "ankle": [1.1, -1.1], "on": "knee"}
        return {"leg": leg, "other_leg": dict(_LUNGING)}
    knee, ankle = (_offset(held, side, joint, "hip") for joint in ("knee", "ankle"))
    # The model's depth is rough, but a thigh that looks short must point forwards.
    reach = math.sqrt(max(0.0, _THIGH**2 - knee[0] ** 2 - knee[1] ** 2)) if knee[1] > -0.6 else 0
    if ankle[2] < -0.4 and ankle[1] > knee[1] - 0.4 and not reach:
        knee_out, ankle_out = knee[0], ankle[0] + 0.9
    elif reach > abs(knee[0]) or ankle[2] > 0.7:
        knee_out = math.hypot(knee[0], max(reach, knee[2]))
        ankle_out = math.hypot(max(ankle[0], 0), max(ankle[2], 0))
    else:
        knee_out, ankle_out = knee[0], ankle[0]
    if knee[1] > -0.55:
        # The monkey's belly would hide a raised thigh of true length.
        shift = max(0.0, _THIGH - knee_out)
        knee_out, ankle_out = knee_out + shift, max(ankle_out + shift, 0.25)
    leg = {"knee": _joint(1.3 * knee_out, knee[1]), "ankle": _joint(1.3 * ankle_out, ankle[1])}
    return {"leg": {**leg, "on": "nothing"} if lifts_foot(held, side) else leg}


def _offset(held: Figure, side: Side, joint: str, root: str) -> tuple[float, float, float]:
    """Out, up and forwards."""
    ends = place(held, f"{side}-{joint}"), place(held, f"{side}-{root}")
    left, up, forward = (
        float(np.median(MEASURES[name].read(held, *ends).value))
        for name in ("sideways", "height", "forwards")
    )
    out = left if side == "left" else -left
    if out < 0 and root == "hip" and may_be_forwards(held, out, forward):
        return 0.1, up, math.copysign(math.hypot(out, forward), forward)
    return out, up, forward


def _joint(out: float, up: float) -> list[float]:
    return [round(max(-2.5, min(2.5, length)) * 20) / 20 for length in (out, up)]
