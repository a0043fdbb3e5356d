import pytest

from posejudge.errors import LabelsError
from posejudge.evaluation.labels import Labelled, parse_labels
from tests.clips import FIXTURES


def test_version_1(book):
    text = (FIXTURES / "v1" / "labels.jsonl").read_text()
    assert parse_labels("labels.jsonl", f"\n{text}\n\n", book) == [
        Labelled("a.mp4", {"crouch": [(0, 1, "broken"), (2.2, 7.4, "held")]}),
        Labelled("b.jpg", {"bow": "held", "stand-on-right-leg": "unseen"}),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ("[]", "must be an object"),
        ('{"labels": {}}', '"file"'),
        ('{"file": "a"}', '"labels"'),
        ('{"version": 2}', "newer posejudge"),
        ('{"file": "a", "labels": {"bwo": "held"}}', 'did you mean "bow"'),
        ('{"file": "a", "labels": {"bow": "hled"}}', 'did you mean "held"'),
        ('{"file": "a", "labels": {"bow": [0, 1, "held"]}}', "a stretch is"),
        ('{"file": "a", "labels": {"bow": [["0", 1, "held"]]}}', "without quotes"),
        ('{"file": "a", "labels": {"bow": [[2, 1, "held"]]}}', "from 2 to 1"),
        ('{"file": "a", "labels": {"bow": [[0, NaN, "held"]]}}', "from 0 to nan"),
    ],
)
def test_a_mistake_names_its_line(book, line, cause):
    with pytest.raises(LabelsError, match=f"^labels.jsonl, line 2: .*{cause}"):
        parse_labels("labels.jsonl", f"\n{line}", book)
