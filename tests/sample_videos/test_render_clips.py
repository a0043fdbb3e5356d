"""The committed clips and their labels."""

import ast
import json
from itertools import pairwise
from pathlib import Path

import av
import pytest

from sample_videos.render.cards import CARDS, DECK_CARDS, compatible
from sample_videos.render.clips import decks
from sample_videos.render.clips.lessons import LESSONS
from sample_videos.render.clips.room import ROOM
from sample_videos.render.clips.samples import SAMPLES

HOME = Path(__file__).parents[2] / "sample_videos"
SETS = [
    (HOME, SAMPLES),
    (HOME / "room", ROOM),
    (HOME / "lessons", LESSONS),
    (HOME / "decks", decks.SAMPLES),
]
each_clip = pytest.mark.parametrize(
    ("folder", "scene"),
    [pytest.param(folder, scene, id=scene.name) for folder, scenes in SETS for scene in scenes],
)


def clips_in(folder):
    lines = (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()
    return {clip["file"]: clip for clip in map(json.loads, lines)}


def test_every_card_is_held_and_then_dropped():
    dropped = set()
    for clip in clips_in(HOME).values():
        for card, verdict in clip["verdicts"].items():
            if verdict["verdict"] == "dropped":
                held, *_, broken = clip["labels"][card]
                assert (held[2], broken[2]) == ("held", "broken")
                assert held[1] - 0.01 <= verdict["at"] <= broken[0] + 0.01
                dropped.add(card)
    assert len(CARDS) == 34
    assert dropped == set(CARDS)


def test_the_renderer_deals_the_seated_deck_and_no_cards_that_clash(book):
    assert set(DECK_CARDS) == {card.id for card in book.cards.values() if "seated" in card.decks}
    for card in DECK_CARDS:
        clashes = book.cards[card].clashes.intersection(DECK_CARDS)
        assert not any(compatible(card, other) for other in clashes)


def test_three_or_more_figures_play_the_gorilla():
    assert len({clip["figure"] for clip in clips_in(HOME).values()}) >= 3


def test_the_clips_total_under_8_mb():
    assert sum(clip.stat().st_size for clip in HOME.rglob("*.mp4")) < 8_000_000


def test_in_the_rulebook_example_the_gorilla_falls_with_the_finger_in():
    assert clips_in(HOME)["rulebook.mp4"]["verdicts"] == {
        "right-finger-in-ear": {"verdict": "kept", "at": None},
        "stand-on-right-leg": {"verdict": "dropped", "at": pytest.approx(3, abs=0.1)},
    }


@pytest.mark.parametrize(("folder", "scenes"), SETS, ids=["samples", "room", "lessons", "decks"])
def test_scenes_clips_and_labels_pair_up(folder, scenes):
    files = {f"{scene.name}.mp4" for scene in scenes}
    assert files == {clip.name for clip in folder.glob("*.mp4")} == set(clips_in(folder))


@each_clip
def test_a_clip_has_its_scenes_size_and_length(folder, scene):
    with av.open(str(folder / f"{scene.name}.mp4")) as container:
        stream = container.streams.video[0]
        assert (stream.width, stream.height) == scene.size
        assert (stream.frames, stream.average_rate) == (len(scene.times), scene.fps)


@each_clip
def test_labels_agree_with_their_scene(folder, scene):
    clip = clips_in(folder)[f"{scene.name}.mp4"]
    assert (clip["what"], clip["figure"]) == (scene.what, scene.gorilla.figure)
    assert clip["cards"] == [hold.card for hold in scene.gorilla.holds]
    for hold in scene.gorilla.holds:
        meant = "unsure" if hold.card in scene.unsure else "dropped" if hold.until else "kept"
        assert clip["verdicts"][hold.card]["verdict"] == meant
    for stretches in clip["labels"].values():
        times = [time for start, end, _ in stretches for time in (start, end)]
        assert all(a <= b for a, b in pairwise([0, *times, scene.seconds]))
        assert {state for *_, state in stretches} <= {"held", "broken", "unseen"}


def test_the_renderer_imports_neither_the_judge_nor_a_pose_model():
    imported = set()
    for source in (HOME / "render").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    packages = {name.partition(".")[0] for name in imported}
    assert not packages & {"posejudge", "mediapipe", "ai_edge_litert"}
