"""How far each landmark can be trusted. The model places every joint, seen or not."""

from __future__ import annotations

import numpy as np

from posejudge.pose import JOINT_COUNT, Array, Track

# Doubt is how far a point may be from where it was placed, in torso lengths.
#: Blurred or half covered: good enough to hold a card, but a break must be clear.
FAINT = 0.1
#: An arm out of sight is still on its shoulder, so it cannot be just anywhere.
HIDDEN = 0.4

_LEGS = np.arange(JOINT_COUNT) >= 25
_TRUNK = np.isin(np.arange(JOINT_COUNT), [11, 12, 23, 24])


def doubts(track: Track) -> Array:
    """For each frame and joint: 0, FAINT, HIDDEN, or infinity for no idea."""
    xy = track.points[..., :2]
    outside = ((xy < 0) | (xy > track.size[:, None])).any(axis=2)
    plain = (track.heat > 0.5) & (track.likeness > 0.15)
    faint = (track.heat > 0.25) & (track.likeness > 0.15) | (track.heat > 0.6) | _TRUNK
    doubt = np.where(plain, 0, np.where(faint, FAINT, HIDDEN))
    doubt[outside] = HIDDEN
    doubt[(doubt == HIDDEN) & _LEGS] = np.inf
    doubt[track.clear < 0.5] = np.inf
    return doubt
