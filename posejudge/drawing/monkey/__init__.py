"""A cartoon monkey that holds the cards, as SVG. It is the player's mirror image."""

from posejudge.drawing.monkey.portrait import MOODS, draw_monkey

__all__ = ["MOODS", "draw_monkey"]
