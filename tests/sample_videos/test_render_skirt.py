"""What a skirt hides."""

import numpy as np

from sample_videos.render.body.skirt import TRIANGLES, hides
from sample_videos.render.geometry import vec


def test_cloth_hides_what_is_inside_or_behind_it():
    heights, bearings = np.linspace(1, 0.3, 16), np.radians(np.arange(0, 360, 10))
    tube = np.array([(0.2 * np.sin(b), y, 0.2 * np.cos(b)) for y in heights for b in bearings])
    assert len(tube) == TRIANGLES.max() + 1
    inside, behind, in_front = (0.01, 0.6, 0), (0.01, 0.6, -0.5), (0.01, 0.6, 0.5)
    below, beside = (0.01, 0.1, 0), (0.4, 0.6, 0)
    points = np.array([inside, behind, in_front, below, beside])
    assert hides(tube, points, vec(0, 1, 3)).tolist() == [True, True, False, False, False]
