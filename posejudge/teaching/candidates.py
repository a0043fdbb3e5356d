"""What the referee could watch, for each part of the body.

Heights and touches read the same from any side of a player, so they are trusted most. Bends and
depth do not. No candidate names another limb, except a knee that the hand is on, and the
standing foot, which is where the floor is.
"""

from __future__ import annotations

from math import inf

from posejudge.pose import CloseUp, Part
from posejudge.teaching.candidate import Candidate

_SHOULDER, _ELBOW, _WRIST = "{side}-shoulder", "{side}-elbow", "{side}-wrist"
_HIP, _KNEE, _ANKLE = "{side}-hip", "{side}-knee", "{side}-ankle"
_FINGERS, _HAND = "{side}-fingers", "{side}-hand"
_FOOT, _STANDING_FOOT = "{side}-foot", "{other}-foot"


def _touch(name: str, hand: str, place: str, spot: str, within: float, slack: float) -> Candidate:
    return Candidate(
        name, "distance", (hand, place), "at most", "{side} hand", f"at your {spot}",
        f"{{side}} hand left the {spot}", slack, when=(0, within), defining=True,
    )  # fmt: skip


# fmt: off
#: A hand is on one thing at most, so only the nearest of these is considered.
TOUCHES = (
    _touch("crown", _FINGERS, "crown", "head", 0.2, 0.14),
    _touch("ear", _FINGERS, "{side}-ear", "{side} ear", 0.15, 0.12),
    _touch("eye", _FINGERS, "{side}-eye", "brow", 0.18, 0.13),
    _touch("nose", _FINGERS, "nose-tip", "nose", 0.1, 0.11),
    _touch("mouth", _FINGERS, "{side}-mouth", "mouth or chin", 0.2, 0.13),
    _touch("far-shoulder", _FINGERS, "{other}-shoulder", "{other} shoulder", 0.22, 0.15),
    _touch("shoulder", _HAND, _SHOULDER, "{side} shoulder", 0.25, 0.2),
    _touch("chest", _HAND, "shoulders", "chest", 0.36, 0.2),
    _touch("hip", _HAND, "{side}-waist", "{side} hip", 0.28, 0.15),
    _touch("far-hip", _HAND, "{other}-waist", "{other} hip", 0.28, 0.2),
    _touch("knee", _HAND, _KNEE, "{side} knee", 0.25, 0.2),
    _touch("far-knee", _HAND, "{other}-knee", "{other} knee", 0.25, 0.2),
)

_ARM = (
    *TOUCHES,
    Candidate("high", "height", (_WRIST, _SHOULDER), "at least", "{side} hand",
        ((-0.55, "up at waist height"), (-0.2, "up at chest height"),
          (0.2, "up at shoulder height"), (0.65, "up at head height"), (inf, "above your head")),
         "{side} hand came down", 0.26, rest=-1.0, give=0.06, plenty=0.55, when=(-0.8, inf)),
    Candidate("low", "height", (_WRIST, _SHOULDER), "at most", "{side} hand",
        ((-0.8, "down"), (-0.3, "below your shoulder"), (0.2, "below your head"),
          (inf, "no higher than your head")),
         "{side} hand rose too high", 0.36, when=(-inf, 0.65)),
    Candidate("out", "sideways", (_WRIST, _SHOULDER), "at least", "{side} hand", "out to the side",
        "{side} hand came in from the side", 0.2, give=0.25, plenty=0.45, when=(0.65, inf)),
    Candidate("away", "distance", (_HAND, "head"), "at least", "{side} hand", "away from your head",
        "{side} hand came in to the head", 0.36, when=(0.65, 0.95), trust=0.5),
    Candidate("in", "sideways", (_WRIST, _SHOULDER), "at most", "{side} hand",
        ((-0.25, "across your body"), (inf, "in line with your shoulder")),
        "{side} hand swung out to the side", 0.4, when=(-inf, 0.35), trust=0.25),
    Candidate("elbow-up", "height", (_ELBOW, _SHOULDER), "at least", "{side} elbow", "raised",
        "{side} elbow sank", 0.17, rest=-0.55, give=0.2, when=(-0.2, inf), trust=0.8),
    Candidate("elbow-out", "distance", (_ELBOW, "{side}-waist"), "at least", "{side} elbow",
        "away from your side", "{side} elbow fell to the side", 0.12, when=(0.45, 0.7), trust=0.5),
    Candidate("forearm-up", "lift", (_ELBOW, _WRIST), "at least", "{side} forearm", "pointing up",
        "{side} forearm tipped over", 45, when=(140, inf), trust=0.7),
    Candidate("forearm-down", "lift", (_ELBOW, _WRIST), "at most", "{side} forearm",
        "pointing down", "{side} forearm swung up", 45, when=(0, 40), trust=0.7),
    Candidate("straight", "bend", (_SHOULDER, _ELBOW, _WRIST), "at most", "{side} arm", "straight",
        "{side} elbow bent", 42, when=(0, 28), trust=0.25),
    Candidate("bent", "bend", (_SHOULDER, _ELBOW, _WRIST), "at least", "{side} elbow", "bent",
        "{side} arm straightened", 15, give=0.4, when=(55, inf), trust=0.4),
)

LIFTED = Candidate("lifted", "clearance", (_FOOT, _STANDING_FOOT), "at least", "{side} foot",
              "off the floor", "{side} foot came down", 0.02, give=0.7, plenty=0.13,
              when=(0.2, inf), defining=True)
KNEELING = Candidate("kneeling", "clearance", (_KNEE, "floor"), "at most", "{side} knee",
                "down by the floor", "{side} knee came up from the floor", 0.1, rest=0.95, give=0.4,
                when=(-inf, 0.55), defining=True)
_LEG = (
    LIFTED,
    KNEELING,
    Candidate("knee-up", "height", (_HIP, _KNEE), "at most", "{side} knee", "raised",
        "{side} knee came down", 0.1, rest=0.85, give=0.4, plenty=0.5, when=(-inf, 0.5)),
    Candidate("knee-down", "height", (_HIP, _KNEE), "at least", "{side} knee", "below your hip",
        "{side} knee came up", 0.36, when=(0.65, inf), trust=0.6),
    Candidate("heel-up", "height", (_ANKLE, _KNEE), "at least", "{side} heel",
        "up near knee height", "{side} heel came down", 0.1, rest=-0.8, give=0.35, plenty=-0.3,
        when=(-0.3, inf), trust=0.8),
    Candidate("out", "sideways", (_ANKLE, _HIP), "at least", "{side} foot", "out to the side",
        "{side} leg came back in", 0.1, give=0.35, plenty=0.5, when=(0.5, inf)),
    Candidate("across", "sideways", (_ANKLE, _HIP), "at most", "{side} foot",
        "across the other leg", "{side} foot came back to its own side", 0.06,
        give=0.4, when=(-inf, -0.35)),
    Candidate("knee-out", "sideways", (_KNEE, _HIP), "at least", "{side} knee", "out to the side",
        "{side} knee came back in", 0.1, give=0.45, when=(0.45, inf), trust=0.3),
    Candidate("ahead", "forwards", (_ANKLE, _HIP), "at least", "{side} foot", "out in front",
        "{side} foot came back", 0.2, give=0.5, when=(0.7, inf), trust=0.5),
    Candidate("behind", "forwards", (_ANKLE, _HIP), "at most", "{side} foot", "behind you",
        "{side} foot came forwards", 0.2, give=0.5, when=(-inf, -0.8), trust=0.5),
    Candidate("straight", "bend", (_HIP, _KNEE, _ANKLE), "at most", "{side} leg", "straight",
        "{side} knee bent", 35, when=(0, 22), trust=0.6),
    Candidate("bent", "bend-3d", (_HIP, _KNEE, _ANKLE), "at least", "{side} knee", "bent",
        "{side} leg straightened", 12, rest=15, give=0.45, when=(65, inf), trust=0.15),
)

_HEAD = (
    Candidate("tilt", "head-roll", (), "at least", "head", "tipped to the {side}",
        "head came back upright", 2, give=0.45, plenty=15, when=(14, inf)),
    Candidate("up", "head-pitch", (), "at least", "chin", "up",
        "stopped looking up", 2, give=0.45, plenty=15, when=(14, inf)),
    Candidate("down", "head-pitch", (), "at most", "chin", "down",
        "stopped looking down", 2, rest=-4, give=0.45, plenty=-18, when=(-inf, -17)),
    Candidate("turn", "head-turn", (), "at least", "head", "turned to one side",
        "head turned back to the front", 2, rest=4, give=0.5, plenty=16, when=(18, inf)),
)

_BODY = (
    Candidate("lean", "trunk-lean", (), "at least", "body", "leaning to the {side}",
        "stopped leaning to the {side}", 2, give=0.48, plenty=14, when=(13, inf)),
    Candidate("bow", "trunk-bow", (), "at least", "body", "bent forwards",
        "straightened up", 4, rest=5, give=0.45, plenty=33, when=(28, inf)),
    Candidate("back", "trunk-bow", (), "at most", "body", "leaning back",
        "stopped leaning back", 2, give=0.45, when=(-inf, -15)),
    Candidate("turn", "trunk-turn", (), "at least", "body", "turned side-on",
        "turned to face the camera", 4, rest=10, give=0.4, plenty=48, when=(40, inf)),
    Candidate("low", "height", ("hips", "floor"), "at most", "hips", "low",
        "hips came up", 0.05, rest=1.7, give=0.5, plenty=1.38, when=(-inf, 1.4)),
)
# fmt: on


def candidates_for(part: Part) -> tuple[Candidate, ...]:
    return {"head": _HEAD, "body": _BODY, "hand": _ARM, "leg": _LEG}[part.split("-")[-1]]


def close_ups_to_teach(part: Part) -> frozenset[CloseUp]:
    """The extra models to run on both takes."""
    if part == "left-hand" or part == "right-hand":
        return frozenset(["face", part])
    return frozenset(["face"] if part == "head" else [])
