import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from posejudge.errors import RulesError
from posejudge.support.reading import decode_text

SAVED_AS = [
    (b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"", "cp1252"),
    (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be"),
]  # fmt: skip


@settings(max_examples=500)
@given(st.text("ab =#<?\n\u00e9\u00c9\u20ac\u201d\u00a9", max_size=12), st.sampled_from(SAVED_AS))
def test_a_short_file_keeps_its_text(text, saved_as):
    mark, encoding = saved_as
    data = mark + text.encode(encoding)
    if encoding == "cp1252":
        with suppress(UnicodeDecodeError):  # Nothing can tell such a file from UTF-8.
            text = data.decode()
    assert decode_text("f", data, 100, RulesError) == text


@pytest.mark.parametrize("data", [b"a\0b", b"\x81\x8d", "ab".encode("utf-16-le")])
def test_other_bytes_are_refused_with_no_other_output(program, tmp_path, data):
    (tmp_path / "r.toml").write_bytes(data)
    assert "r.toml" in program("cards", "--rules", tmp_path / "r.toml").refusal
