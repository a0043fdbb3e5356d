"""How party turns are dealt. Nothing is posed or drawn."""

import math
from itertools import combinations, islice

import pytest

from sample_videos.render.body.figures import FIGURES
from sample_videos.render.cards import CARDS, KIND, compatible
from sample_videos.render.clips.party import attempts
from sample_videos.render.geometry import vec
from sample_videos.render.labelling.labels import conditions
from sample_videos.render.motion.legs import LOW, STEPS


def cards_of(scene):
    return [hold.card for hold in scene.gorilla.holds]


@pytest.fixture(scope="module")
def turns():
    return [list(islice(attempts(seed), 3)) for seed in range(200)]


@pytest.fixture(scope="module")
def scenes(turns):
    return [scene for turn in turns for scene in turn]


def column(scenes, key):
    return [conditions(scene)[key] for scene in scenes]


def share(values, *wanted):
    return sum(value in wanted for value in values) / len(values)


def test_a_seed_decides_its_turn():
    assert list(attempts(107)) == list(attempts(107))
    assert cards_of(next(attempts(107))) != cards_of(next(attempts(108)))


def test_a_turn_has_two_to_six_compatible_cards(turns):
    hands = [cards_of(first) for first, *_ in turns]
    assert {len(hand) for hand in hands} == {2, 3, 4, 5, 6}
    assert all(compatible(a, b) for hand in hands for a, b in combinations(hand, 2))


def test_every_card_is_dealt(turns):
    assert {card for first, *_ in turns for card in cards_of(first)} == set(CARDS)


def test_another_attempt_keeps_the_same_cards(turns):
    for first, *others in turns:
        assert all(cards_of(other) == cards_of(first) for other in others)


@pytest.mark.parametrize("key", ["camera_height", "roll", "body", "clothes", "seconds"])
def test_another_attempt_is_no_easier(turns, key):
    assert all(len(set(column(turn, key))) == 1 for turn in turns)


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [("camera_height", 0.15, 1.8), ("pitch", -25, 25), ("roll", -10, 10), ("distance", 2.2, 3.5)],
)
def test_cameras_cover_their_range(scenes, key, least, most):
    values, margin = column(scenes, key), (most - least) / 8
    assert least <= min(values) < least + margin
    assert most - margin < max(values) <= most


def test_most_cameras_are_nearly_straight(scenes):
    assert share([abs(roll) <= 4 for roll in column(scenes, "roll")], True) > 0.6


def test_a_camera_is_pitched_and_its_lens_is_not_shifted(scenes):
    for scene in scenes:
        (camera,) = scene.cameras
        ahead = -camera.axes[:, 2]
        assert ahead[1] == pytest.approx(math.sin(math.radians(camera.pitch)))
        assert camera.pixels(camera.eye + ahead, (16, 9)) == pytest.approx([8, 4.5])


def test_the_figure_is_in_the_picture_but_not_always_in_the_middle(scenes):
    across = []
    for scene in scenes:
        ends = [vec(0, 0, 0), vec(0, FIGURES[scene.gorilla.figure].height, 0)]
        for end in ends:
            x, y = scene.cameras[0].pixels(end, scene.size) / scene.size
            assert 0 < x < 1 and 0 < y < 1
            across.append(x)
    assert min(across) < 0.35 and max(across) > 0.65


def test_bodies_clothes_and_lengths_have_their_odds(scenes):
    bodies, clothes = column(scenes, "body"), column(scenes, "clothes")
    assert share(bodies, "child") == pytest.approx(0.2, abs=0.1)
    assert share(bodies, "heavy") == pytest.approx(0.2, abs=0.1)
    assert set(clothes) == {"fitted", "loose", "knee-skirt", "long-skirt"}
    assert share(clothes, "fitted") == pytest.approx(0.75, abs=0.1)
    assert share(column(scenes, "seconds"), 20) == pytest.approx(0.1, abs=0.06)


def test_a_long_turn_has_few_frames_a_second_and_drops_at_any_time(scenes):
    long = [scene for scene in scenes if scene.seconds == 20]
    assert all(10 <= scene.fps <= 15 for scene in long)
    drops = [hold.until for scene in long for hold in scene.gorilla.holds if hold.until]
    assert min(drops) < 5 and max(drops) > 15


def test_every_card_is_held_for_the_first_second(scenes):
    holds = [hold for scene in scenes for hold in scene.gorilla.holds]
    assert min(time for hold in holds for time in (hold.until, hold.wobble) if time) >= 1


def test_feet_are_held_low_and_land_anywhere(scenes):
    low = [scene.gorilla.manner for scene in scenes if scene.gorilla.manner.free_foot in LOW]
    assert {manner.free_foot for manner in low} == set(LOW)
    assert all(0.08 <= manner.clearance <= 0.2 for manner in low)
    holds = [hold for scene in scenes for hold in scene.gorilla.holds]
    assert {hold.then for hold in holds if KIND[hold.card] == "stand"} >= set(STEPS)


def test_kneelers_slump_and_crouchers_face_the_camera(scenes):
    assert max(column(scenes, "kneeling_bow")) > 20
    assert max(column(scenes, "sitting_back")) > 20
    yaws = [scene.gorilla.waypoints[0].yaw for scene in scenes if "crouch" in cards_of(scene)]
    assert min(map(abs, yaws)) < 8


@pytest.mark.parametrize(
    ("a", "b", "together"),
    [
        ("right-finger-in-ear", "stand-on-right-leg", True),
        ("stand-on-right-leg", "left-knee-up", True),
        ("kneel-on-left-knee", "kneel-on-right-knee", True),
        ("lean-left", "right-hand-in-air", True),
        ("lean-left", "left-hand-in-air", False),
        ("look-up", "look-down", False),
        ("stand-on-left-leg", "stand-on-right-leg", False),
        ("left-knee-up", "right-heel-up", False),
        ("left-hand-on-nose", "right-hand-on-nose", False),
    ],
)
def test_which_cards_one_body_can_hold(a, b, together):
    assert compatible(a, b) == compatible(b, a) == together
