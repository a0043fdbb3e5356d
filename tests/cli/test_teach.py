import shlex

import pytest

from posejudge.pipeline import extraction
from posejudge.rules.format.files import load_rules
from tests.clips import SAMPLES, frames_of, record

HELD, FREE = (SAMPLES / "lessons" / f"{name}.mp4" for name in ("strongman-held", "free"))
MINE = "# Granny's knee.\n[presets.normal]\ngrace = 0.6\n"


@pytest.fixture(scope="module")
def selfies(tmp_path_factory):
    """A second of each take, as in a mirror."""
    folder = tmp_path_factory.mktemp("my clips")
    return [
        record(folder / clip.name, ((at, image[:, ::-1]) for at, image in frames_of(clip, 0, 1.1)))
        for clip in (HELD, FREE)
    ]


def test_a_card_is_added_to_a_file_and_the_printed_command_tries_it(cli, selfies, tmp_path):
    out = tmp_path / "my rules.toml"
    out.write_text(MINE)
    settings = "--name", "Strongman", "--part", " Left Hand", "--mirrored", "--deck"
    ran = cli("teach", *selfies, *settings, "--out", out)
    assert (ran.status, ran.err) == (0, "")
    assert "Your left hand must stay" in ran.out
    assert out.read_text().startswith(MINE)
    assert load_rules(out).cards["strongman"].in_deck
    _, *command = shlex.split(ran.out.splitlines()[-1])
    assert cli(*command, "--json").json["cards"]["strongman"]["verdict"] == "kept"


def test_both_sides_in_a_new_file_as_json(cli, selfies, tmp_path):
    out = tmp_path / "new" / "rules.toml"
    settings = "--name", "力こぶ", "--part", "right-hand", "--both-sides", "--json"
    taught = cli("teach", *selfies, *settings, "--out", out).json
    assert (taught["cards"], taught["held_share"]) == (["right-力こぶ", "left-力こぶ"], 1)
    assert not load_rules(out).cards["left-力こぶ"].in_deck


def test_a_refused_lesson_writes_nothing(cli, selfies, tmp_path):
    settings = "--name", "New", "--part", "right-hand", "--out", tmp_path / "new" / "rules.toml"
    assert "cannot be told apart" in cli("teach", selfies[0], selfies[0], *settings).refusal
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("free", "name", "part", "out", "cause"),
    [
        (FREE, "Bow", "body", "new.toml", "already a card"),
        (FREE, "", "body", "new.toml", "needs a name"),
        (FREE, "New", "left-arm", "new.toml", "left-hand"),
        (FREE, "New", "body", "notes.txt", "not valid TOML"),
        (FREE, "New", "body", "notes.txt/new.toml", "is not a folder"),
        (FREE, "New", "body", ".", "is a folder"),
        ("gone.mp4", "New", "body", "new.toml", "does not exist"),
    ],
)
def test_bad_input_is_refused_before_the_models_run(
    cli, tmp_path, monkeypatch, free, name, part, out, cause
):
    monkeypatch.delattr(extraction, "track")
    (tmp_path / "notes.txt").write_text("buy bananas")
    ran = cli("teach", HELD, free, "--name", name, "--part", part, "--out", tmp_path / out)
    assert cause in ran.refusal


def test_help_loads_no_vision_library(program):
    ran = program("teach", "--help", python=["-X", "importtime"])
    loaded = {line.rsplit("|", 1)[-1].strip() for line in ran.err.splitlines()}
    assert "--both-sides" in ran.out and "click" in loaded
    assert not loaded & {"mediapipe", "ai_edge_litert", "cv2", "av"}
