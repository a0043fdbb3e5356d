"""The tracker lets go of a wrong lock, keeps a right one, and takes no guest for the Gorilla."""

from dataclasses import fields
from itertools import pairwise

import cv2
import numpy as np
import pytest

from posejudge.pose import View
from tests.vision.scenes import WIDTH, across, found, moved, noisy, pasted, pictures, seen

OTHER = "tilt-ear-knee"


def stranger(image):
    """The middle of a picture of somebody else, from head to foot."""
    return image[:, 240:400]


def beside_a_poster():
    poster = cv2.resize(pictures(OTHER)[0][20:190, 250:390], None, fx=1.9, fy=1.9)
    return [pasted(moved(image, right=-150), poster, 300, 10) for image in pictures("rulebook")]


@pytest.mark.parametrize("noise", [0, 2])
def test_a_poster_is_let_go_and_does_not_count_meanwhile(noise):
    track = seen(noisy(beside_a_poster()[:14], noise))
    assert across(track)[0] > 0.5, "the poster should be the first choice"
    assert (across(track)[1:][found(track)[1:]] < 0.4).all()
    assert found(track)[9:].all()
    assert track.clear[-1].all()


def test_a_poster_in_an_empty_room_gives_way_to_whoever_comes():
    scene = beside_a_poster()
    empty = pasted(scene[0], np.full((360, 300, 3), 170, "u1"), 0)
    track = seen([empty] * 5 + scene[:13])
    assert found(track)[-3:].all()
    assert (across(track)[-3:] < 0.4).all()


def test_whoever_the_caller_points_at_is_not_doubted():
    track = seen(beside_a_poster()[:8], point=(0.7, 0.4))
    assert View.LOST not in track.view
    assert (across(track) > 0.5).all()


def test_somebody_alone_may_keep_perfectly_still():
    assert found(seen(noisy([pictures("rulebook")[0]] * 10, 3))).all()


def test_a_title_picture_is_let_go_at_the_cut():
    title = moved(pictures(OTHER)[0], zoom=1.4)
    track = seen([title] * 5 + pictures("rulebook")[:5])
    assert (track.view[1:5] == View.REPEAT).all()
    assert found(track)[5:].all()


def test_after_a_cut_the_only_person_is_followed_within_a_second():
    after = [moved(image, zoom=1.3)[..., ::-1] for image in pictures(OTHER)[:10]]
    assert found(seen(pictures("rulebook")[:7] + after))[-3:].all()


@pytest.mark.parametrize("light", [(1.5, 0.4, 1.4), (0.3, 1.4, 0.3)], ids=["purple", "green"])
def test_a_light_on_the_gorilla_alone_comes_and_goes(light):
    def lit(image):
        return pasted(image, (image[:, 240:400] * light).clip(0, 255), 240)

    scene = pictures("rulebook")
    track = seen([*scene[:5], *map(lit, scene[5:10]), *scene[10:13]])
    assert found(track).all()
    assert (track.likeness[:, 27:29] > 0.15).all()


@pytest.mark.parametrize("left", [240, 360], ids=["in front", "beside"])
def test_a_stranger_never_stands_in_for_a_hidden_gorilla(left):
    scene, screen = pictures("rulebook"), np.full((360, 160, 3), 150, "u1")
    hidden = [pasted(pasted(scene[7], screen, 240), stranger(one), left) for one in pictures(OTHER)]
    track = seen([*scene[:7], *hidden[:10], *scene[17:20]])
    assert (track.view[7:17] == View.LOST).all()
    assert found(track)[-1]


def test_a_guest_who_was_not_seen_to_arrive_does_not_count():
    before, during = (pictures("room/bystander-blocks", *span) for span in ((0, 0.7), (2.4, 3.4)))
    assert (seen(before + during).view[len(before) :] == View.LOST).all()


@pytest.mark.parametrize("name", ["wobble", "rulebook"])
def test_two_frames_a_second(name):
    assert found(seen(pictures(name, 0, 9, every=15), rate=2)).all()


def test_sixty_frames_a_second():
    scene = pictures("rulebook", 0, 0.5, every=1)
    halves = [cv2.addWeighted(a, 0.5, b, 0.5, 0) for a, b in pairwise(scene)]
    track = seen([image for pair in zip(scene, halves, strict=False) for image in pair], rate=60)
    assert found(track).all()
    assert np.ptp(across(track)) * WIDTH < 20


def test_reading_ahead_changes_nothing():
    scene = [np.rot90(image) for image in beside_a_poster()[:8]]
    plain, ahead = seen(scene), seen(scene, ahead=True)
    for field in fields(plain):
        np.testing.assert_array_equal(getattr(plain, field.name), getattr(ahead, field.name))
