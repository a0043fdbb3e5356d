import json

import pytest

from posejudge.pipeline import extraction
from tests.clips import LEG, RULEBOOK


@pytest.fixture
def folder(tmp_path):
    """The last label is wrong on purpose."""
    (tmp_path / "[bold]turn.mp4").write_bytes(RULEBOOK.read_bytes())
    labels = {LEG: [[0, 2.7, "held"], [3.2, 5, "broken"]], "bow": [[1, 3, "held"]]}
    (tmp_path / "labels.jsonl").write_text(json.dumps({"file": "[bold]turn.mp4", "labels": labels}))
    return tmp_path


def test_figures_overall_and_by_card_with_each_miss(cli, folder):
    score = cli("score", folder, "--json").json
    assert (score["holds_kept"], score["counts"]["holds_kept"]) == (0.5, 2)
    assert (score["drops_on_time"], score["unseen_spared"]) == (1, None)
    assert (score["cards"][LEG]["holds_kept"], score["cards"]["bow"]["holds_kept"]) == (1, 0)
    assert {(miss["card"], miss["start"]) for miss in score["misses"]} == {("bow", 1)}
    assert (
        "holds kept: [bold]turn.mp4 1.0-3.0 s, bow: broken from 1.00 s" in cli("score", folder).out
    )


def test_a_changed_rule_is_scored_from_the_cache(cli, folder, monkeypatch):
    cli("score", folder)
    assert len(list(folder.iterdir())) == 2
    monkeypatch.delattr(extraction, "track")
    (folder / "r.toml").write_text("[cards.bow.conditions.bow]\nenter = -30\nstay = -30")
    assert cli("score", folder, "--rules", folder / "r.toml", "--json").json["holds_kept"] == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"file": "gone.mp4", "labels": {}}', "names gone.mp4"),
        ('{"file": "[bold]turn.mp4", "labels": {"bow": "held"}}', "takes stretches"),
        ("\n\n", "has no labels"),
    ],
)
def test_labels_that_do_not_fit_the_folder(cli, folder, line, cause):
    (folder / "labels.jsonl").write_text(line)
    assert cause in cli("score", folder).refusal


def test_the_turn_figures_with_the_worst_card_first(cli, folder):
    score = cli("score", folder, "--json").json
    turns = score["turn_figures"]
    assert (turns["wrong_discards"], turns["missed_drops"], turns["never_held_but_kept"]) == (
        0.5,
        0,
        0,
    )
    assert list(turns["counts"].values()) == [2, 2, 1, 1]
    assert [miss["card"] for miss in turns["misses"]] == ["bow"]
    assert list(score["cards"]) == ["bow", LEG]
    assert "wrong discards: [bold]turn.mp4 1.0-3.0 s, bow: dropped" in cli("score", folder).out


def test_a_folder_with_no_labels_says_how_to_get_some(cli, tmp_path):
    assert "uphold or overturn" in cli("score", tmp_path).refusal
