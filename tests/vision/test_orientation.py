"""A camera on its side or upside down, with nothing in the file to say so."""

import numpy as np
import pytest

from posejudge.pose import ALL_CLOSE_UPS
from tests.vision.scenes import HEIGHT, WIDTH, across, found, moved, pictures, seen

# By quarter turns anticlockwise: what they do to a row of (x, y), and where the origin goes.
TURNS = {
    1: ([[0, -1], [1, 0]], (0, WIDTH)),
    2: ([[-1, 0], [0, -1]], (WIDTH, HEIGHT)),
    3: ([[0, 1], [-1, 0]], (HEIGHT, 0)),
}


def way_down(track):
    """To the nearest quarter turn. A camera whose tilt is not known is upright."""
    return np.where(np.isnan(track.down), (0, 1, 0), track.down.round())


@pytest.mark.parametrize("turns", TURNS)
def test_the_pose_is_the_upright_one_in_the_pictures_own_axes(turns):
    scene, (matrix, origin) = pictures("rulebook")[:3], TURNS[turns]
    upright = seen(scene, close_ups=ALL_CLOSE_UPS)
    turned = seen([np.rot90(image, turns) for image in scene], close_ups=ALL_CLOSE_UPS)
    assert found(turned).all()
    assert (way_down(upright) == (0, 1, 0)).all()
    assert (way_down(turned) == [*matrix[1], 0]).all()
    assert (turned.size == np.rot90(scene[0], turns).shape[1::-1]).all()
    for name in "points", "face", "hands":
        expected = getattr(upright, name)[..., :2] @ matrix + origin
        assert np.isfinite(expected).any()
        np.testing.assert_allclose(getattr(turned, name)[..., :2], expected, atol=5)
    np.testing.assert_allclose(turned.world[..., :2], upright.world[..., :2] @ matrix, atol=0.05)


@pytest.mark.parametrize("degrees", [-50, 0, 50])
@pytest.mark.parametrize("name", ["bow-hip", "lean-arm-out-nose", "kneel-air-shoulder"])
def test_a_bow_a_lean_or_a_tilted_picture_is_no_turned_camera(name, degrees):
    track = seen([moved(pictures(name, 0, 0.1)[0], degrees, zoom=0.85)])
    assert found(track).all()
    assert (way_down(track) == (0, 1, 0)).all()


def test_somebody_who_walks_in_later_shows_which_way_is_up():
    scene = [np.rot90(image) for image in pictures("rulebook")[:10]]
    assert (way_down(seen([np.full_like(scene[0], 120)] * 3 + scene))[-2:] == (1, 0, 0)).all()


def test_a_gorilla_who_lies_down_does_not_turn_the_room():
    scene = pictures("rulebook")
    lying = [image.copy() for image in scene[7:15]]
    for image in lying:
        image[:, 140:500] = np.rot90(image[:, 140:500].copy())
    assert (way_down(seen(scene[:7] + lying)) == (0, 1, 0)).all()


def test_the_caller_points_in_the_pictures_own_axes():
    image = np.rot90(pictures("room/bystander-near", 0, 0.1)[0])
    track = seen([image], point=(0.45, 1 - 0.72))
    assert 1 - track.points[0, 23, 1] / WIDTH == pytest.approx(0.72, abs=0.08)
    assert 0 < across(track)[0] < 1
