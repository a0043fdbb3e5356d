"""Finding gravity in drawn rooms, whose camera is known exactly, and in a rendered one."""

import cv2
import numpy as np
import pytest

from posejudge.pose import FOCAL_LENGTH, JOINTS, Pose, View
from posejudge.video.frame import Frame
from posejudge.vision import vertical
from posejudge.vision.lines import find_lines
from posejudge.vision.vertical import Vertical
from tests.clips import RULEBOOK, frames_of

SIZE = 1280, 720
LENS = np.array([[FOCAL_LENGTH * 1280, 0, 639.5], [0, FOCAL_LENGTH * 1280, 359.5], [0, 0, 1]])

# Edges in metres: x to the right, y down from the floor, z away from the camera.
POSTS = [((x, 0, 4), (x, -2.4, 4)) for x in (-2.0, -1.2, 1.0, 1.9)]
SHELVES = [((-3, y, 4), (3, y, 4)) for y in (0, -1.1, -2.4)]
ROOM = POSTS + SHELVES
BOARDS = [((x, 0, 1), (x, 0, 4)) for x in np.arange(-2, 2, 0.2)]
STAIRS = [((-0.8, -y, 4), (0.8, -y - 1.3, 4)) for y in (0, 0.3, 0.9)]
EASEL = [((x, 0, 3), (x / 3, -1.7, 3)) for x in (-0.45, 0.35)]


def camera(roll=0, pitch=0):
    """Turns the room's axes into the camera's. A positive pitch looks down."""
    about_z, about_x = np.radians([[0, 0, -roll], [pitch, 0, 0]])
    return cv2.Rodrigues(about_z)[0] @ cv2.Rodrigues(about_x)[0]


def drawn(edges, roll=0, pitch=0, height=1.1, yaw=0):
    image = np.full((720, 1280, 3), 190, np.uint8)
    view = LENS @ camera(roll, pitch) @ cv2.Rodrigues(np.radians([0, yaw, 0]))[0]
    for edge in edges:
        ends = np.add(edge, (0, height, 0)) @ view.T
        first, last = (16 * ends[:, :2] / ends[:, 2:]).round().astype(int)
        cv2.line(image, first, last, (70, 70, 70), 8, cv2.LINE_AA, 4)
    return image


def turned(image, roll=0, pitch=0):
    return cv2.warpPerspective(image, LENS @ camera(roll, pitch) @ np.linalg.inv(LENS), SIZE)


def down(image, time=0.0, finder=None):
    frame = Frame(time, image)
    return (finder or Vertical()).down(frame, Pose(time, frame.size))


def assert_tilt(found, roll=0, pitch=0):
    assert np.degrees(np.arctan2(found[0], found[1])) == pytest.approx(roll, abs=0.7)
    assert np.degrees(np.arcsin(found[2])) == pytest.approx(pitch, abs=2)


def unknown(found):
    return found.shape == (3,) and np.isnan(found).all()


@pytest.fixture(scope="module")
def rendered():
    return cv2.resize(next(frames_of(RULEBOOK))[1], SIZE)


@pytest.mark.parametrize("yaw", [0, 15])
@pytest.mark.parametrize(
    ("roll", "pitch", "height"), [(0, 0, 1.1), (10, 0, 1.1), (-6, -25, 0.1), (10, 25, 1.9)]
)
def test_a_camera_anywhere_from_the_floor_to_head_height(roll, pitch, height, yaw):
    found = down(drawn(ROOM + BOARDS, roll, pitch, height, yaw))
    assert found.dtype == np.float32
    assert np.linalg.norm(found) == pytest.approx(1)
    assert_tilt(found, roll, pitch)


@pytest.mark.parametrize(("roll", "pitch"), [(0, 0), (8, 0), (-10, 12), (4, -15)])
def test_a_rendered_room(rendered, roll, pitch):
    assert_tilt(down(turned(rendered, roll, pitch)), roll, pitch)


def test_a_dim_noisy_small_picture(rendered):
    small = cv2.resize(turned(rendered, 7), (640, 360), interpolation=cv2.INTER_AREA)
    noisy = small * 0.35 + np.random.default_rng(0).normal(0, 6, (360, 640, 1))
    assert_tilt(down(noisy.clip(0, 255).astype(np.uint8)), 7)


def test_a_mirror_image_gets_the_mirrored_answer(rendered):
    image = turned(rendered, 6, 10)
    assert down(np.fliplr(image)) * (-1, 1, 1) == pytest.approx(down(image), abs=1e-3)


@pytest.mark.parametrize("roll", [15, -20, 30, -40, 50])
def test_a_picture_turned_too_far_gets_no_answer(rendered, roll):
    assert unknown(down(turned(rendered, roll)))
    assert unknown(down(drawn(ROOM + BOARDS + STAIRS, roll)))


def test_slanted_things_are_outvoted():
    assert_tilt(down(drawn(ROOM + BOARDS + STAIRS + EASEL, 5)), 5)


@pytest.mark.parametrize(
    "edges",
    [[], BOARDS, STAIRS, EASEL, SHELVES, POSTS[:1]],
    ids=["bare", "boards", "stairs", "easel", "shelves", "one post"],
)
def test_too_little_gets_no_answer(edges):
    assert unknown(down(drawn(edges, yaw=10)))


def test_two_answers_are_none():
    assert unknown(down(np.minimum(drawn(POSTS), drawn(POSTS, 8))))


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 12), (40, 40), (360, 640)])
def test_noise_of_any_size_gets_no_answer(shape):
    assert unknown(down(np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)))


@pytest.mark.parametrize("bars", ["black", "grey", "textured"])
def test_bars_are_not_the_room(bars):
    image = drawn([])
    shade = {"black": 0, "grey": 90, "textured": np.linspace(30, 110, 720)[:, None, None]}[bars]
    image[:, :300] = image[:, -300:] = shade
    assert unknown(down(image))


def test_black_corners_are_not_the_room():
    assert unknown(down(turned(drawn([]), 9)))


def test_the_gorilla_is_not_the_room():
    pose = Pose(0.0, SIZE, View.FOUND)
    pose.points[:] = 640, 90, 0
    heights = {"shoulder": 170, "elbow": 280, "hip": 400, "knee": 540, "ankle": 680, "toe": 690}
    for joint, y in heights.items():
        pose.points[JOINTS[f"left-{joint}"]] = 700, y, 0
        pose.points[JOINTS[f"right-{joint}"]] = 580, y, 0
    image = drawn([])
    for x in 565, 610, 680:
        image[170:680, x : x + 18] = 60
    assert len(find_lines(image, Pose(0.0, SIZE).points))
    assert not len(find_lines(image, pose.points))


def test_it_measures_once_a_second(monkeypatch):
    calls = []
    monkeypatch.setattr(vertical, "find_lines", lambda *a: calls.append(a) or find_lines(*a))
    finder, image = Vertical(), drawn(ROOM, 5)
    for count in range(75):
        found = down(image, count / 30, finder)
        assert_tilt(found, 5)
        found[:] = 0
    assert len(calls) == 3


def test_a_moved_camera_and_a_cut_are_followed_at_the_next_measurement():
    finder, image = Vertical(), drawn(ROOM, 5)
    for time in range(5):
        down(image, time, finder)
    assert_tilt(down(drawn(ROOM, 2), 5, finder), 2)
    assert unknown(down(drawn(STAIRS), 6, finder))
    assert_tilt(down(drawn(ROOM, -4, 10), 7, finder), -4, 10)


def test_a_still_camera_keeps_its_answer_through_a_doubtful_moment():
    finder, image = Vertical(), drawn(POSTS)
    doubtful = np.minimum(image, drawn(POSTS, 8))
    before = down(image, 0, finder)
    assert down(doubtful, 1, finder) == pytest.approx(before)
    assert unknown([down(doubtful, time, finder) for time in (2, 3)][-1])


def test_a_new_size_or_an_earlier_time_starts_afresh():
    finder = Vertical()
    down(drawn(ROOM, 5), 10, finder)
    assert_tilt(down(drawn(ROOM, -5), 0, finder), -5)
    assert unknown(down(drawn([])[:360], 0.1, finder))


def test_real_footage_from_a_rolled_camera(footage):
    found = down(next(frames_of(footage / "awkward" / "roll-wide.mp4"))[1])
    assert np.degrees(np.arctan2(found[0], found[1])) == pytest.approx(8, abs=1)
