"""Real people, in clips changed as rooms and cameras change them."""

import json

import pytest

import posejudge

CASES = [
    "bystander-crosses", "cut-off", "dim-half", "feet-at-edge", "poster", "roll-wide", "sideways",
    "spotlight", "title-picture",
]  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_awkward_case(name, footage):
    folder = footage / "awkward"
    cases = map(json.loads, (folder / "cases.jsonl").read_text().splitlines())
    expected = next(case["expect"] for case in cases if case["file"] == f"{name}.mp4")
    verdict = posejudge.judge(folder / f"{name}.mp4", list(expected))
    for card, right in expected.items():
        result = verdict.cards[card]
        if isinstance(right[0], str):
            assert result.verdict in right
        else:
            assert result.verdict == "dropped"
            assert right[0] <= result.at <= right[1]
