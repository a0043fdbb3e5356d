"""Monkey See Monkey Do. docs/monkey-do.md has the rules."""

from posejudge.games.monkey_do.play import play
from posejudge.games.monkey_do.seats import SIMULTANEOUS, own_move, own_view
from posejudge.games.monkey_do.setup import new_game
from posejudge.games.monkey_do.state import Game, Options, See
from posejudge.games.monkey_do.views import view

__all__ = [
    "SIMULTANEOUS",
    "Game",
    "Options",
    "See",
    "new_game",
    "own_move",
    "own_view",
    "play",
    "view",
]
