"""Monkey See Monkey Do. docs/monkey-do.md has the rules."""

from posejudge.games.monkey_do.play import play, shows_a_secret
from posejudge.games.monkey_do.seats import SIMULTANEOUS, own_move, own_view
from posejudge.games.monkey_do.setup import MOST_PLAYERS, new_game, own_prompts
from posejudge.games.monkey_do.state import Game, Options, See
from posejudge.games.monkey_do.views import view

__all__ = [
    "MOST_PLAYERS",
    "SIMULTANEOUS",
    "Game",
    "Options",
    "See",
    "new_game",
    "own_move",
    "own_prompts",
    "own_view",
    "play",
    "shows_a_secret",
    "view",
]
