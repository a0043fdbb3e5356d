import re

import pytest
import tomlkit

from posejudge.errors import RulesError
from posejudge.rules.format.files import load_complete_rules, load_rules, rules_over_built_in
from posejudge.rules.format.parse import build
from posejudge.rules.measures import MEASURES
from tests.clips import FIXTURES, ROOT

VERSION_1 = FIXTURES / "v1" / "rules.toml"
BOW = "[cards.bow.conditions.bow]\n"


def test_a_version_1_file_overrides_only_what_it_names(book):
    mine = load_rules(VERSION_1)
    lifted, *others = mine.card("stand-on-left-leg").conditions
    assert (lifted.enter, lifted.stay, lifted.says) == (0.12, 0.08, "right foot touched the floor")
    assert others == list(book.card("stand-on-left-leg").conditions[1:])
    assert mine.card("bow") == book.card("bow")
    assert (mine.preset("normal").grace, mine.preset("sleepy").ease) == (0.6, 0.3)


def test_a_sided_card_is_written_once():
    right, left = load_rules(VERSION_1).pick("right-hand-on-knee,left-hand-on-knee")
    assert (right.name, right.part, right.in_deck) == ("Right hand on knee", "right-hand", True)
    assert (left.conditions[0].points, left.in_deck) == (("left-hand", "left-knee"), False)
    assert left.clashes == {"left-heel-up"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor(tmp_path, encoding):
    text = "# Zo\u00eb's rules\n\n" + VERSION_1.read_text()
    (tmp_path / "r.toml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_rules(tmp_path / "r.toml") == load_rules(VERSION_1)


def test_a_file_as_people_type_and_paste_it(tmp_path):
    text = VERSION_1.read_text().replace('"right"', '"Right"').replace("at most", "At most")
    (tmp_path / "r.toml").write_text(text.replace(" = ", "\u00a0= "), encoding="utf-8")
    assert load_rules(tmp_path / "r.toml").cards == load_rules(VERSION_1).cards


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BOW + "sta = 3", ['card "bow"', 'key "sta"', 'did you mean "stay"']),
        (BOW + 'stay = "3"', ['card "bow"', 'key "stay"', "without quotes"]),
        (BOW + "stay = nan", ['card "bow"', 'key "stay"']),
        (BOW + "stay = 80", ['card "bow"', 'key "stay"', "stricter"]),
        (BOW + "stay = 3,5", ['card "bow"', 'key "stay"', "not valid TOML"]),
        (BOW + 'measure = "trunk-bwo"', ['key "measure"', 'did you mean "trunk-bow"']),
        (BOW + 'measure = "height"', ['key "points"', "takes 2 points"]),
        (BOW + 'points = ["nse"]', ['key "points"', 'did you mean "nose"']),
        ("[cards.bwo.conditions.bow]\nstay = 3", ['card "bwo"', 'did you mean "bow"']),
        ('[cards.bow]\npart = "tail"', ['card "bow"', 'key "part"']),
        ('[cards.bow]\nclashes = ["crouhc"]', ['key "clashes"', 'did you mean "crouch"']),
        ("[presets.normal]\ngrace = -1", ['preset "normal"', 'key "grace"']),
        ("cards = 3", ['key "cards"', "should be a table"]),
        ("version = 2", ["needs a newer posejudge"]),
        pytest.param("a = " + "[" * 5000, ["not valid TOML"], id="deep"),
        pytest.param("#" * 1_000_001, ["the limit is 1 MB"], id="large"),
    ],
)
def test_a_mistake_names_the_file_the_card_and_the_key(tmp_path, text, words):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(RulesError) as raised:
        load_rules(tmp_path / "mine.toml")
    assert [word for word in ["mine.toml", *words] if word not in str(raised.value)] == []


def test_the_manual_has_working_examples_and_every_measure(tmp_path, book):
    manual = (ROOT / "docs" / "rules-files.md").read_text(encoding="utf-8")
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        (tmp_path / "r.toml").write_text(example)
        assert load_rules(tmp_path / "r.toml") != book
    assert [name for name in MEASURES if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("key", ["enter", "stay"])
def test_one_threshold_set_against_the_first_release_s_other_one_still_opens(key):
    first = load_complete_rules(min(FIXTURES.glob("v1/data/folder/turns/*/rules.toml")))
    # That party had moved one threshold.
    released = {"stand-on-{side}-leg": {"conditions": {"lifted": {"enter": 0.16, "stay": 0.11}}}}
    first = build([("", first.tables), ("", {"cards": released})])
    built_in = [card for card in first.cards.values() if card.id in load_rules().cards]
    other = {"enter": "stay", "stay": "enter"}[key]
    cards = {
        card.id: {"conditions": {one.name: {key: getattr(one, other)} for one in card.conditions}}
        for card in built_in
    }
    book = rules_over_built_in("mine", tomlkit.dumps({"cards": cards}))
    for card in built_in:
        now = {one.name: getattr(one, key) for one in book.cards[card.id].conditions}
        assert now.items() >= {one.name: getattr(one, other) for one in card.conditions}.items()
