"""The real models on the rendered clips."""

import cv2
import pytest

import posejudge
from posejudge.rules.rulebook import other_side
from tests.clips import SAMPLES, frames_of, labelled, record


def each_clip(folder):
    return pytest.mark.parametrize("clip", labelled(folder), ids=lambda clip: clip["file"])


def assert_as_labelled(path, verdicts):
    verdict = posejudge.judge(path, cards=list(verdicts))
    judged = {card: (result.verdict, result.at) for card, result in verdict.cards.items()}
    assert judged == {
        card: (right["verdict"], right["at"] and pytest.approx(right["at"], abs=0.25))
        for card, right in verdicts.items()
    }
    assert verdict.warnings == ()


@each_clip(SAMPLES)
def test_sample(clip):
    assert_as_labelled(SAMPLES / clip["file"], clip["verdicts"])


@each_clip(SAMPLES)
def test_sample_in_a_mirror_with_the_sides_swapped(clip, tmp_path):
    flipped = ((time, cv2.flip(image, 1)) for time, image in frames_of(SAMPLES / clip["file"]))
    verdicts = {other_side(card): right for card, right in clip["verdicts"].items()}
    assert_as_labelled(record(tmp_path / "flipped.mp4", flipped), verdicts)


@each_clip(SAMPLES / "room")
def test_room(clip):
    assert_as_labelled(SAMPLES / "room" / clip["file"], clip["verdicts"])
