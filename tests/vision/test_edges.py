"""The model draws a foot that the picture's edge cuts too far inside."""

import numpy as np
import pytest

from posejudge.rules.doubt import doubts
from tests.vision.scenes import pictures, seen


def doubt_of_the_standing_ankle(room_below):
    """`room_below` is in torso lengths under the toes."""
    image = pictures("wobble", 0, 0.1)[0]
    points = seen([image]).points[0]
    torso = points[23, 1] - points[11, 1]
    track = seen([image[: round(points[27:, 1].max() + room_below * torso)]])
    return doubts(track)[0, 27 + points[27:29, 1].argmax()]


@pytest.mark.parametrize("room_below", [0.08, 0.15])
def test_a_whole_foot_just_inside_the_edge_is_seen(room_below):
    assert doubt_of_the_standing_ankle(room_below) == 0


@pytest.mark.parametrize("room_below", [-0.2, -0.3])
def test_a_cut_foot_is_unseen(room_below):
    assert doubt_of_the_standing_ankle(room_below) == np.inf
