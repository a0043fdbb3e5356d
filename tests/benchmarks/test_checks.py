"""What counts as a miss."""

import math

import pytest

from benchmarks.support.checks import Checks, percentile, ratio


@pytest.mark.parametrize(
    ("check", "met", "missed", "target", "words"),
    [
        ("at_least", 2, 1.9, [2], "1.9, and the target is at least 2"),
        ("at_most", 2, 2.1, [2], "2.1, and the target is at most 2"),
        ("under", 1.9, 2, [2], "2, and the target is under 2"),
        ("between", 2, 1, [2, 3], "1, and the target is 2 to 3"),
        ("between", 3, 4, [2, 3], "4, and the target is 2 to 3"),
        ("measured", 1, 0, [], "nothing measured"),
        ("measured", 1, -1, [], "nothing measured"),
        ("measured", 1, math.nan, [], "nothing measured"),
    ],
)
def test_a_miss_is_printed_and_fails(check, met, missed, target, words, capsys):
    checks = Checks()
    getattr(checks, check)("speed", met, *target)
    assert checks.report() == 0
    getattr(checks, check)("speed", missed, *target)
    checks.that("a later check passes", True)
    assert checks.report() == 1
    assert capsys.readouterr().out == f"Every target is met.\nMISSED speed: {words}\n"


@pytest.mark.parametrize("check", ["at_least", "at_most", "under"])
@pytest.mark.parametrize("figure", [None, math.inf, -math.inf, ratio(0, 0), percentile([], 95)])
def test_a_figure_that_is_no_number_meets_no_target(check, figure, capsys):
    checks = Checks()
    getattr(checks, check)("speed", figure, 1)
    assert checks.report() == 1
    assert capsys.readouterr().out == "MISSED speed: nothing measured\n"


def test_no_checks_at_all_is_a_miss():
    assert Checks().report() == 1


def test_every_miss_is_printed(capsys):
    checks = Checks()
    checks.that("it is quick", False)
    checks.that("it is small", False)
    assert checks.report() == 1
    assert capsys.readouterr().out.count("MISSED") == 2
