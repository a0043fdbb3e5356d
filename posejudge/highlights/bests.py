"""Each player's personal bests."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pydantic import AwareDatetime, BaseModel

from posejudge.highlights.records import GameRecord, TurnRecord
from posejudge.support.text import count


class Best(BaseModel):
    name: str
    #: What it is the best of, such as "Most cards at once".
    title: str
    #: The higher is the better.
    score: list[float]
    words: str
    at: AwareDatetime


def attempts(turns: Iterable[TurnRecord], games: Iterable[GameRecord]) -> Iterator[Best]:
    for turn in turns:
        held, steady, grab = len(turn.held), turn.steady_for, round(turn.seconds, 1)
        for name, title, score, words in (
            (turn.player, "Most cards at once", held, count(held, "card")),
            (turn.player, "Steadiest", steady, f"{steady:.1f} s"),
            (turn.guesser, "Fastest grab", -grab, f"{grab:.1f} s"),
        ):
            if name and score:
                yield Best(name=name, title=title, score=[score], words=words, at=turn.at)
    for game in games:
        for one in game.places:
            if one.score and any(one.score):
                yield Best(
                    name=one.name, title=game.title, score=one.score, words=one.words, at=game.at
                )


def best_of(tries: Iterable[Best]) -> list[Best]:
    """To equal a best is not to beat it."""
    kept: dict[tuple[str, str], Best] = {}
    for one in sorted(tries, key=lambda one: one.at):
        key = one.name.casefold(), one.title
        if key not in kept or one.score > kept[key].score:
            kept[key] = one
    return [*kept.values()]
