"""The places on a body that a rule can name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from posejudge.pose import JOINTS, SIDES, Array, CloseUp, Side
from posejudge.rules.figure import Figure
from posejudge.rules.sight import FAINT
from posejudge.rules.vectors import unit

_FINGERTIPS = [4, 8, 12, 16, 20]
_PALM = [0, 5, 9, 13, 17]


@dataclass(frozen=True)
class Place:
    #: Frames, points, and (x, y, depth). Fingers are several points, and most places are one.
    points: Array
    doubt: Array

    @classmethod
    def at(cls, point: Array, doubt: Array) -> Place:
        return cls(point[:, None], doubt)

    @property
    def centre(self) -> Array:
        return self.points[:, 0] if self.points.shape[1] == 1 else self.points.mean(axis=1)


def place(figure: Figure, name: str) -> Place:
    if name not in figure.memo:
        figure.memo[name] = PLACES[name](figure)
    found: Place = figure.memo[name]
    return found


def close_up_for(name: str) -> CloseUp | None:
    """The extra model that this place is worth."""
    needs: dict[str, CloseUp] = {"left-fingers": "left-hand", "right-fingers": "right-hand"}
    return needs.get(name)


def _joint(name: str, figure: Figure) -> Place:
    return Place.at(figure.joint(name), figure.doubt(name))


def _middle(pair: str, figure: Figure) -> Place:
    return Place.at(figure.middle(pair), figure.doubt(f"left-{pair}", f"right-{pair}"))


def _head(figure: Figure) -> Place:
    # A hand often covers one feature. The others still say where the head is.
    doubts = np.sort(figure.doubts[:, [0, 2, 5, 7, 8]], axis=1)
    return Place.at(figure.middle("ear"), doubts[:, 1])


def _on_head(joint: str, figure: Figure) -> Place:
    return Place.at(figure.joint(joint), place(figure, "head").doubt)


def _crown(figure: Figure) -> Place:
    head = place(figure, "head")
    up = unit(figure.rough_head.up * (1, 1, 0) + 0.3 * figure.trunk.up * (1, 1, 0))
    return Place.at(head.centre + 0.28 * up, head.doubt)


def _hand(side: Side, figure: Figure) -> Place:
    knuckles = (figure.joint(f"{side}-index") + figure.joint(f"{side}-pinky")) / 2
    parts = [JOINTS[f"{side}-{name}"] for name in ("wrist", "index", "pinky")]
    return Place.at(knuckles, figure.doubts[:, parts].min(axis=1))


def _fingers(side: Side, figure: Figure) -> Place:
    """The fingertips and the palm: whatever a hand can touch with."""
    hand = place(figure, f"{side}-hand")
    close = figure.track.hands[:, SIDES.index(side)] / figure.torso[:, None, None]
    found = np.isfinite(close[:, 0, 0])
    wrist, index = figure.joint(f"{side}-wrist"), figure.joint(f"{side}-index")
    points = index[:, None] + np.linspace(-0.3, 0.7, 6)[:, None] * (index - wrist)[:, None]
    touching = np.concatenate([close[:, _FINGERTIPS], close[:, _PALM].mean(1, keepdims=True)], 1)
    points[found, :, :2] = touching[found]
    return Place(points, np.where(found, 0, hand.doubt + FAINT / 2))


def _foot(side: Side, figure: Figure) -> Place:
    """The lower of heel and toe: the part that would touch the floor."""
    heel, toe = figure.joint(f"{side}-heel"), figure.joint(f"{side}-toe")
    parts = [JOINTS[f"{side}-{name}"] for name in ("ankle", "heel", "toe")]
    return Place.at(np.where(heel[:, 1:2] > toe[:, 1:2], heel, toe), figure.doubts[:, parts].min(1))


def _waist(side: Side, figure: Figure) -> Place:
    """Where a hand rests on the hip. The model's hip is the joint, lower and further in."""
    hip = figure.joint(f"{side}-hip")
    spine = figure.middle("shoulder") - figure.middle("hip")
    point = hip + 0.2 * spine + 0.35 * (hip - figure.middle("hip"))
    return Place.at(point, figure.doubt(f"{side}-hip"))


PLACES: dict[str, Callable[[Figure], Place]] = {
    **{name: partial(_joint, name) for name in JOINTS},
    **{name: partial(_on_head, name) for name, index in JOINTS.items() if index <= 10},
    **{f"{pair}s": partial(_middle, pair) for pair in ("shoulder", "hip", "knee", "ankle")},
    "head": _head,
    "crown": _crown,
    **{
        f"{side}-{name}": partial(find, side)
        for name, find in {
            "hand": _hand,
            "fingers": _fingers,
            "foot": _foot,
            "waist": _waist,
        }.items()
        for side in SIDES
    },
}
