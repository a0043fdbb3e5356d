import json

import pytest

from posejudge.evaluation import loading
from posejudge.rules.format.files import load_rules
from tests.clips import LEG, RULEBOOK

STRICT = """\
# Our house rules.
[presets.normal]
grace = 0.45

[cards."stand-on-{side}-leg".conditions.lifted]
enter = 1.25
stay = 1.2
"""


def label(folder, count):
    lines = []
    for number in range(count):
        (folder / f"{number}.mp4").write_bytes(RULEBOOK.read_bytes())
        labels = {LEG: [[0, 2.7, "held"], [3.2, 5, "broken"]]}
        lines.append(json.dumps({"file": f"{number}.mp4", "labels": labels}))
    (folder / "labels.jsonl").write_text("\n".join(lines))


@pytest.fixture
def folder(tmp_path):
    label(tmp_path, 5)
    (tmp_path / "strict.toml").write_bytes(b"\xef\xbb\xbf" + STRICT.replace("\n", "\r\n").encode())
    return tmp_path


def test_the_tuned_file_mends_the_calls_and_keeps_the_starting_rules(cli, folder):
    start, out = folder / "strict.toml", folder / "new" / "tuned.toml"
    report = cli("tune", folder, "--rules", start, "--out", out, "--json").json
    assert (report["before"]["holds_kept"], report["after"]["holds_kept"]) == (0, 1)
    score = cli("score", folder, "--rules", out, "--json").json
    assert (score["holds_kept"], score["breaks_caught"]) == (1, 1)
    assert "# Our house rules." in out.read_text()
    assert load_rules(out).preset("normal").grace == 0.45


def test_tuning_in_place_tells_a_person_what_moved(cli, folder):
    start = folder / "strict.toml"
    ran = cli("tune", folder, "--rules", start, "--out", start)
    assert (ran.status, ran.err) == (0, "")
    assert all(words in ran.out for words in ("Tuned 2 cards", "looser", "1.2 to 0.", "holds kept"))
    assert load_rules(start).card(LEG).conditions[0].stay < 1


def test_a_file_is_written_even_if_nothing_moves(cli, folder, book):
    label(folder, 1)
    for _ in range(2):
        ran = cli("tune", folder, "--out", folder / "out.toml")
        assert "too few" in ran.out and not ran.err
    assert load_rules(folder / "out.toml").cards == book.cards


def test_other_rules_in_the_way_are_kept_as_a_copy(cli, folder):
    out = folder / "strict.toml"
    old = out.read_bytes()
    (folder / "strict.toml.1.bak").write_text("older")
    assert "strict.toml.2.bak" in cli("tune", folder, "--out", out).err
    assert (folder / "strict.toml.2.bak").read_bytes() == old != out.read_bytes()


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        ("labels.jsonl", "not a valid rules file"),
        ("0.mp4", "not a valid rules file"),
        (".", "is a folder"),
        ("0.mp4/out.toml", "cannot be written"),
        pytest.param("x" * 300, "cannot be written", id="long"),
    ],
)
def test_a_bad_out_is_refused_before_the_slow_work(cli, folder, monkeypatch, out, cause):
    monkeypatch.delattr(loading, "cached_track")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert cause in cli("tune", folder, "--out", folder / out).refusal
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_bad_footage_leaves_no_file(cli, folder):
    (folder / "0.mp4").write_text("not a video")
    assert "0.mp4" in cli("tune", folder, "--out", folder / "out.toml").refusal
    assert not (folder / "out.toml").exists()
