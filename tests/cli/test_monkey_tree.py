import json

import pytest

from posejudge.cli import main


def simulate(capsys, *arguments):
    return main(["monkey-tree", "simulate", *arguments]), *capsys.readouterr()


def test_the_json_is_whole_and_depends_only_on_the_seed(capsys):
    first, again, other = (
        simulate(capsys, "--players", "4", "--games", "20", "--seed", seed, "--json")[1]
        for seed in "112"
    )
    results = json.loads(first)
    assert first == again and results["wins_by_seat"] != json.loads(other)["wins_by_seat"]
    assert (results["finished"], sum(results["wins_by_seat"])) == (20, pytest.approx(20))
    assert 8 <= results["mean_turns"] <= 20


def test_partners_split_a_win_and_expansions_are_read_as_people_type_them(capsys):
    typed = "--players", "3", "--games", "4", "--expansions", "Mystery, teamwork,", "--json"
    results = json.loads(simulate(capsys, *typed)[1])
    ann, bo, alone = results["wins_by_seat"]
    assert (results["expansions"], ann, ann + bo + alone) == (["teamwork", "mystery"], bo, 4)


def test_a_person_gets_a_table(capsys):
    status, out, _ = simulate(capsys, "--games", "2")
    assert status == 0 and "2 of 2 games reached their end" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 1", "2 to 6 players"),
        ("--players 99999999999999", "2 to 6 players"),
        ("--players 2 --expansions teamwork", "Teamwork Trees takes 3 to 6"),
        ("--expansions liana", 'no expansion "liana": use teamwork, foliage, lianas, mystery'),
        ("--games 0", "--games"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    status, out, error = simulate(capsys, *arguments.split())
    assert (status, out, error.count("\n")) == (2, "", 1) and cause in error
