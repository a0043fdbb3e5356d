"""A rules or labels file opens with the same text, however an editor saved it."""

import codecs
import json
import shutil

import pytest

from benchmarks.support.party_server import PartyServer
from tests.clips import LEG

ENCODINGS = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
    "cp1252": b"",
}
LINE_ENDS = {"lf": "\n", "crlf": "\r\n", "cr": "\r"}
ENDINGS = {"plain": "", "ctrl-z": "\x1a"}
#: Every letter and sign of Windows-1252 beyond ASCII, but for the no-break space.
WESTERN = bytes(range(128, 256)).decode("cp1252", "ignore").replace("\xa0", "")
#: So short that a guess at the encoding would go wrong.
SHORT = [
    *"éèàñüößøåçÿÉŠœž€£½°…™",
    "Café", "Zoë", "Señor", "Größe", "Tête à tête", "Smørrebrød", "Þórður", "¿Qué?", "Ação", "5 €",
    "\u201cBow\u201d", "Ann\u2019s bow", "\u2018a\u2019", "a \u2013 b", "a\u2014b", "« là »",
]  # fmt: skip
#: In UTF-16, some have the bytes of a line end or of Ctrl-Z. The last is UTF-8 as if misread.
BEYOND = ["Łódź", "Поклон", "お辞儀", "🐒", "č上Ě", "Ã©"]

every_encoding = pytest.mark.parametrize("encoding", ENCODINGS)


def saved(text, encoding, line_end="\n", ending=""):
    return ENCODINGS[encoding] + (text.replace("\n", line_end) + ending).encode(encoding)


@pytest.fixture
def bow(cli, tmp_path):
    """The card, as a rules file with these bytes has it."""

    def read(content):
        (tmp_path / "rules.toml").write_bytes(content)
        cards = cli("cards", "--rules", tmp_path / "rules.toml", "--json").json
        return next(card for card in cards if card["id"] == "bow")

    return read


@every_encoding
@pytest.mark.parametrize("line_end", LINE_ENDS)
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_rules_file_opens(bow, encoding, line_end, ending):
    text = f'# Règles\n[cards.bow]\nname = "Révérence"\ninstruction = """\n{WESTERN}\nlow"""\n'
    card = bow(saved(text, encoding, LINE_ENDS[line_end], ENDINGS[ending]))
    assert (card["name"], card["instruction"]) == ("Révérence", f"{WESTERN} low")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("name", SHORT)
def test_a_short_rules_file_opens(bow, encoding, name):
    assert bow(saved(f'cards.bow.name="{name}"', encoding))["name"] == name


@pytest.mark.parametrize("encoding", [one for one in ENCODINGS if one != "cp1252"])
@pytest.mark.parametrize("name", BEYOND)
def test_a_rules_file_in_any_script_opens(bow, encoding, name):
    assert bow(saved(f'cards.bow.name="{name}"', encoding, ending="\x1a\x1a"))["name"] == name


@every_encoding
def test_a_rules_file_with_nothing_in_it_opens(bow, encoding):
    built_in = bow(b"version = 1\n")
    assert bow(saved("", encoding)) == bow(saved("# é", encoding, ending="\x1a")) == built_in


@every_encoding
@pytest.mark.parametrize("line_end", LINE_ENDS)
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_labels_file_opens(cli, media, tmp_path, encoding, line_end, ending):
    names = ["Ann\u2019s.jpg", "\u201c5 €\u201d ø.jpg"]
    lines = [{"file": name, "labels": {LEG: "broken"}} for name in names]
    text = "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in lines)
    content = saved(text, encoding, LINE_ENDS[line_end], ENDINGS[ending])
    (tmp_path / "labels.jsonl").write_bytes(content)
    for name in names:
        shutil.copy(media.held, tmp_path / name)
    assert {miss["file"] for miss in cli("score", tmp_path, "--json").json["misses"]} == {*names}


@every_encoding
@pytest.mark.parametrize("letter", "éñß€")
def test_a_short_labels_file_opens(cli, media, tmp_path, encoding, letter):
    text = f'{{"file":"{letter}.jpg","labels":{{"bow":"held"}}}}'
    (tmp_path / "labels.jsonl").write_bytes(saved(text, encoding))
    shutil.copy(media.held, tmp_path / f"{letter}.jpg")
    assert cli("score", tmp_path, "--json").json["misses"][0]["file"] == f"{letter}.jpg"


@every_encoding
def test_tuning_a_rules_file_keeps_its_text(cli, bow, labelled, tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(saved('[cards.bow]\nname = "Café"\n', encoding, "\r\n", "\x1a"))
    assert cli("tune", labelled, "--rules", path, "--out", path).status == 0
    assert bow(path.read_bytes())["name"] == "Café"


def test_a_party_reads_its_rules_file_in_every_encoding(tmp_path):
    with PartyServer(tmp_path) as server:
        for encoding in ENCODINGS:
            text = f'[cards.bow]\nname = "é {encoding}"\n'
            (tmp_path / "rules.toml").write_bytes(saved(text, encoding, "\r", "\x1a"))
            assert server.client().get("catalogue")["cards"]["bow"]["name"] == f"é {encoding}"
