"""Games between bots, to see how fair and how long they are."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from posejudge.games.monkey_tree.bots import bot_move
from posejudge.games.monkey_tree.play import play
from posejudge.games.monkey_tree.state import Game

# Far more than a box has tiles for. A game that gets here counts as unfinished.
_MOST_MOVES = 5000


@dataclass(frozen=True)
class Results:
    games: int
    finished: int
    #: These add up to `finished`: a tie is split, and so is a team's win.
    wins_by_seat: list[float]
    #: For each player, and for the whole table. A pass is not a turn.
    mean_turns: float
    mean_turns_per_game: float
    mean_score_by_seat: list[float]


def play_out(game: Game) -> Game:
    while game.phase != "over" and game.moves < _MOST_MOVES:
        game = play(game, bot_move(game))
    return game


def simulate(starts: Iterable[Game], players: int) -> Results:
    wins, points = [0.0] * players, [0] * players
    games = finished = turns = 0
    for game in map(play_out, starts):
        games, turns = games + 1, turns + game.turn
        finished += game.phase == "over"
        winners = game.winning_teams() if game.phase == "over" else []
        teams = [player.team for player in game.players]
        for seat, player in enumerate(game.players):
            points[seat] += sum(tile.number for tile in player.pile)
            if player.team in winners:
                wins[seat] += 1 / len(winners) / teams.count(player.team)
    return Results(
        games,
        finished,
        [round(share, 9) for share in wins],
        round(turns / games / players, 2),
        round(turns / games, 2),
        [round(total / games, 2) for total in points],
    )
