"""Colours, as red, green and blue."""

Colour = tuple[int, int, int]

INK: Colour = (24, 26, 33)
PAPER: Colour = (255, 255, 255)
GREY: Colour = (170, 176, 188)
STATES: dict[str, Colour] = {
    "held": (74, 222, 128),
    "broken": (251, 191, 36),
    "unseen": GREY,
    "dropped": (255, 92, 92),
}
