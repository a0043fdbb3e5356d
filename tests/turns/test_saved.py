import json
import shutil

import pytest

import posejudge
from posejudge import tracking
from tests.clips import EAR, FIXTURES, LEG, RULEBOOK

VERSION_1 = FIXTURES / "v1" / "turn"


@pytest.fixture
def turn(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "turn")


def test_a_saved_turn_is_judged_again_from_its_track_and_rules(tmp_path, monkeypatch):
    rules = tmp_path / "r.toml"
    rules.write_text(f'[cards.{LEG}.conditions.lifted]\nsays = "toppled"')
    first = posejudge.judge(RULEBOOK, [EAR, LEG], start=2, rules=rules, save=tmp_path / "t")
    assert first.cards[LEG].reason == "toppled"
    rules.unlink()
    monkeypatch.delattr(tracking, "track")
    assert posejudge.judge(tmp_path / "t") == first
    assert posejudge.judge(tmp_path / "t", [LEG], stop=2.6).discard == []


def test_version_1_opens_with_the_verdict_that_it_was_saved_with():
    stored = json.loads((VERSION_1 / "turn.json").read_text())["verdict"]
    verdict = posejudge.judge(VERSION_1)
    assert (verdict.discard, verdict.frames) == ([LEG], stored["frames"])
    assert verdict.cards[LEG].at == pytest.approx(stored["cards"][LEG]["at"], abs=0.1)


def test_a_close_up_that_a_new_card_needs_comes_from_the_video():
    verdict = posejudge.judge(VERSION_1, [EAR, LEG])
    assert (verdict.discard, verdict.cards[EAR].verdict) == ([LEG], "kept")
    assert verdict.cards[LEG].at == pytest.approx(posejudge.judge(VERSION_1).cards[LEG].at, abs=0.1)


def test_a_turn_cut_short_by_a_crash_opens(turn):
    summary = json.loads((turn / "turn.json").read_text())
    (turn / "turn.json").write_text(json.dumps({**summary, "end": None, "verdict": None}))
    (turn / "track.bin").write_bytes((turn / "track.bin").read_bytes()[:10_000])
    verdict = posejudge.judge(turn)
    assert (verdict.frames, "cut short" in verdict.warnings[0]) == (5, True)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("turn.json", '{"version": 2}', "needs a newer posejudge"),
        ("turn.json", '{"version": 1}', 'key "cards"'),
        ("turn.json", "{", "turn.json is damaged"),
        ("track.bin", "junk", "track.bin is damaged"),
        ("rules.toml", "=", "rules.toml"),
    ],
)
def test_a_damaged_turn_names_the_cause(cli, turn, name, content, cause):
    (turn / name).write_text(content)
    assert cause in cli("judge", turn).refusal
