import pytest

SIMULATE = "monkey-tree", "simulate"


def test_the_json_is_whole_and_depends_only_on_the_seed(cli):
    first, again, other = (
        cli(*SIMULATE, "--players", 4, "--games", 20, "--seed", seed, "--json").json
        for seed in (1, 1, 2)
    )
    assert first == again and first["wins_by_seat"] != other["wins_by_seat"]
    assert (first["finished"], sum(first["wins_by_seat"])) == (20, pytest.approx(20))
    assert 8 <= first["mean_turns"] <= 20


def test_partners_split_a_win_and_expansions_are_read_as_people_type_them(cli):
    typed = "--players", 3, "--games", 4, "--expansions", "Mystery, teamwork,", "--json"
    results = cli(*SIMULATE, *typed).json
    ann, bo, alone = results["wins_by_seat"]
    assert (results["expansions"], ann, ann + bo + alone) == (["teamwork", "mystery"], bo, 4)


def test_a_person_gets_a_table(cli):
    assert "2 of 2 games reached their end" in cli(*SIMULATE, "--games", 2).out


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
def test_bad_input_gets_one_line(cli, arguments, cause):
    assert cause in cli(*SIMULATE, *arguments.split()).refusal
