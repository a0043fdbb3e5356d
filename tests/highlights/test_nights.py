"""Awards, totals and the film's plan, on random nights."""

import random
import re
from datetime import datetime, timedelta

import pytest

from posejudge.highlights import plan
from posejudge.highlights.awards import awards_of
from posejudge.highlights.moments import Moment, TurnMoments
from posejudge.highlights.night import Night
from posejudge.highlights.records import GameRecord, Place, Save, TurnRecord
from posejudge.video import encoder, sound

BEGAN = datetime(2026, 12, 31, 20).astimezone()


def game(*names, places=None):
    places = places or range(1, len(names) + 1)
    rows = [Place(name=n, place=p, words="2 cards") for n, p in zip(names, places, strict=True)]
    return GameRecord(id=str(names), at=BEGAN, title="Monkey Do", places=rows, players=len(rows))


def random_night(chance):
    names = [f"P{n}" for n in range(chance.choice([1, 3, 6, 12, 40]))]
    turns = [
        TurnRecord(
            id=str(n),
            at=BEGAN + timedelta(minutes=n),
            player=chance.choice(names),
            seconds=chance.choice([0, 3, 12.34, 60]),
            guesser=chance.choice([None, *names]),
            recording=f"{n:03}",
            held=["a", "b", "c"][: chance.randrange(4)],
            dropped=["d"][: chance.randrange(2)],
            steady=(0, chance.choice([0, 0.5, 2, 9.5])),
            save=chance.choice([None, Save(card="a", at=1, seconds=chance.uniform(0.15, 0.4))]),
        )
        for n in range(chance.choice([0, 1, 5, 30, 100]))
    ]
    games = [game(*chance.sample(names, len(names))) for _ in range(chance.randrange(3))]
    return Night("2026-12-31", turns, games, {})


@pytest.mark.parametrize("seed", range(60))
def test_everybody_gets_an_award_and_the_four_go_to_the_best(seed):
    night = random_night(random.Random(seed))
    awards = awards_of(night)
    assert {one.name for one in awards} == set(night.people)
    measures = {
        "Most cards at once": [(len(t.held), t.player) for t in night.turns if t.held],
        "Steadiest": [(t.steady_for, t.player) for t in night.turns if t.steady_for >= 1],
        "Best save": [(t.save.seconds, t.player) for t in night.turns if t.save],
        "Fastest grab": [(-t.seconds, t.guesser) for t in night.turns if t.guesser and t.seconds],
    }
    given = {one.title: one for one in awards if one.major}
    assert {*given} == {title for title, scores in measures.items() if scores}
    for title, award in given.items():
        best = max(measures[title])[0]
        leaders = {name for score, name in measures[title] if score == best}
        assert award.name in leaders and award.words.endswith("(a tie)") == (len(leaders) > 1)
        assert float(re.search(r"[\d.]+", award.words)[0]) == pytest.approx(abs(best), abs=0.05)
    assert all(one.turn.player == one.name for one in awards if one.turn)


@pytest.mark.parametrize("seed", range(60))
def test_a_plan_keeps_to_the_time_and_to_the_hosts_cuts(seed, monkeypatch):
    def moments(_, turn):
        best = Moment("best", turn.recording, turn.player, "", "", 2, 0, 5, len(turn.held))
        fall = Moment("fall", turn.recording, turn.player, "", "", 1, 0, 2, int(turn.id))
        return TurnMoments(best, fall if turn.dropped else None, best)

    monkeypatch.setattr(plan, "moments_of", moments)
    night = random_night(chance := random.Random(seed))
    cut = plan.Cut(
        removed_people=["p1"],
        removed_moments=[f"{chance.choice(['best', 'fall'])}/{n:03}" for n in range(20)],
        added_turns=[f"{chance.randrange(30):03}" for _ in range(chance.choice([0, 1]))],
    )
    made = plan.plan_for(
        night, None, cut, dict.fromkeys(night.people, 0), lambda name: name != "P2"
    )
    assert made.seconds <= 90
    assert all(one.start <= one.at <= one.stop and one.seconds > 1.8 for one in made.moments)
    assert not {one.id for one in made.moments} & {*cut.removed_moments}
    named = {*made.cast, *made.ending.winners, *(one.name for one in made.awards)}
    assert not {*named, *(one.player for one in made.moments)} & {"P1", "P2"}
    wanted = {turn.player for turn in night.turns} - {"P1", "P2"}
    assert {one.player for one in (*made.moments, *made.removed, *made.no_time)} == wanted
    assert len(wanted) > 12 or not made.no_time
    addable = {turn.recording for turn in night.turns if turn.player in wanted}
    assert {one.recording for one in made.moments if one.kind == "added"} == addable & {
        *cut.added_turns
    }


def test_the_longest_film_is_under_25_mb_at_the_encoders_limit():
    buffer, tables = 2 * encoder.SHARED_RATE, 1.02
    assert (90 * (encoder.SHARED_RATE + sound.BITS_A_SECOND) + buffer) / 8 * tables < 25e6


def test_the_score_runs_across_games_and_a_game_alone_gives_no_points():
    games = [game("Ann", "Bo", "Cy", "Di"), game("bo", "Cy", "Ann", places=[1, 1, 3]), game("Di")]
    totals = Night("", [], games, {}).totals()
    assert [(one.name, one.place, one.points, one.wins) for one in totals] == [
        ("bo", 1, 5, 1), ("Ann", 2, 4, 1), ("Cy", 2, 4, 1), ("Di", 4, 0, 0),
    ]  # fmt: skip
