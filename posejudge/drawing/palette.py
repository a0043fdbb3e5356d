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

# The pages' own, for the film.
JUNGLE: Colour = (11, 51, 38)
BROWN: Colour = (42, 26, 14)
CREAM: Colour = (255, 246, 223)
BANANA: Colour = (255, 210, 63)
CORAL: Colour = (255, 133, 115)
LIME: Colour = (95, 224, 139)
