"""A quiet picture is not a frozen one."""

import numpy as np
import pytest

from posejudge.pose import Pose
from posejudge.video.frame import Frame
from posejudge.vision.repeats import RepeatDetector
from tests.clips import frames_of, record
from tests.vision.scenes import HEIGHT, WIDTH, found, moved, pasted, pictures, seen


def swaying(light, zoom):
    """Somebody who sways by a fraction of a pixel in a room that is perfectly still."""
    room = (moved(pictures("rulebook")[0], zoom=zoom) * light).astype("u1")
    half = round(60 * zoom)
    middle = slice(WIDTH // 2 - half, WIDTH // 2 + half)
    return [pasted(room, moved(room, right=n / 30)[:, middle], middle.start) for n in range(20)]


@pytest.mark.parametrize(("light", "zoom"), [(0.25, 1), (0.6, 0.45)], ids=["dim", "far"])
def test_somebody_who_holds_still_is_not_frozen(light, zoom):
    assert found(seen(swaying(light, zoom), rate=30))[6:].all()


@pytest.mark.parametrize(
    "encoding",
    [{"g": "15"}, {"g": "15", "preset": "veryfast", "crf": "26"}, {"codec": "mpeg4"}],
    ids=["fine", "coarse", "mpeg4"],
)
def test_a_frozen_camera_is_found_after_lossy_encoding(encoding, tmp_path):
    live = pictures("rulebook", 0, 0.5, every=1)
    images = [*live, *[live[-1]] * 75]
    path = record(tmp_path / "a.mp4", ((n / 30, one) for n, one in enumerate(images)), **encoding)
    detector, nobody = RepeatDetector(), Pose(0, (WIDTH, HEIGHT))
    repeats = [detector.repeats(Frame(*frame), nobody) for frame in frames_of(path)]
    assert not any(repeats[:15])
    # The encoder goes on refining the picture for a key frame or two.
    assert np.mean(repeats[30:60]) > 0.8
    assert all(repeats[60:])
