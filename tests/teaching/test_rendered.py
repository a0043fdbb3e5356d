"""The real models: one rendered figure teaches a position, and another plays it."""

from functools import cache

import pytest

import posejudge
from posejudge.errors import LessonError
from posejudge.pipeline import extraction
from posejudge.pose import ALL_CLOSE_UPS
from posejudge.rules.format.amend import amend
from posejudge.teaching import close_ups_to_teach, teach
from posejudge.video.selection import Selection
from tests.clips import SAMPLES, labelled

LESSONS = SAMPLES / "lessons"
CLIPS = {clip["file"]: clip for clip in labelled(LESSONS)}
PARTS = {"salute": "right-hand", "strongman": "left-hand", "kick": "right-leg", "limbo": "body"}


@cache
def seen(clip, close_ups=ALL_CLOSE_UPS):
    recording = extraction.open_file(LESSONS / f"{clip}.mp4")
    return extraction.track(recording, close_ups, Selection()).track


def held(position):
    return seen(f"{position}-held", close_ups_to_teach(PARTS[position]))


@pytest.mark.parametrize("position", PARTS)
def test_a_new_position_is_judged_right_on_another_figure(position, book, tmp_path):
    turn = CLIPS[f"{position}-turn.mp4"]
    assert turn["figure"] != CLIPS[f"{position}-held.mp4"]["figure"]
    lesson = teach(position, PARTS[position], held(position), seen("free"), book)
    rules = tmp_path / "mine.toml"
    rules.write_text(amend("", lesson.tables), encoding="utf-8")
    result = posejudge.judge(LESSONS / turn["file"], position, rules=rules).cards[position]
    drop = pytest.approx(turn["verdicts"][position]["at"], abs=0.25)
    assert (result.verdict, result.at) == ("dropped", drop)
    assert result.seconds("held") == pytest.approx(result.at, abs=0.25)


@pytest.mark.parametrize("part", ["left-hand", "head", "body"])
def test_a_part_that_only_mimes_teaches_nothing(part, book):
    with pytest.raises(LessonError, match="cannot be told apart"):
        teach("Salute", part, held("salute"), seen("free"), book)


def test_a_kneeler_is_not_asked_to_lift_a_foot(book):
    turn = extraction.open_file(SAMPLES / "look-down-kneel.mp4")
    track = extraction.track(turn, (), Selection(start=2.5)).track
    lesson = teach("Knight", "left-leg", track[track.time < 3.6], track[track.time > 4.3], book)
    assert lesson.summary[0] == "Your left knee must stay down by the floor."
    assert "stand-on-right-leg" in lesson.tables["cards"]["knight"]["clashes"]


@pytest.mark.parametrize("part", ["right-hand", "left-leg"])
def test_the_same_clip_twice_teaches_nothing(part, book):
    with pytest.raises(LessonError, match="cannot be told apart"):
        teach("Same", part, seen("free"), seen("free"), book)
