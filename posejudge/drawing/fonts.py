"""A font that has the letters of a player's or a card's name."""

from __future__ import annotations

from contextlib import suppress
from functools import cache

from PIL import ImageFont

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont
# One of these comes with macOS, Windows and most Linux desktops.
_SYSTEM = "Arial Unicode.ttf", "segoeui.ttf", "DejaVuSans.ttf", "NotoSans-Regular.ttf"


def font_for(text: str, size: int) -> Font:
    return _font(text.isascii(), size)


@cache
def _font(plain: bool, size: int) -> Font:
    for name in () if plain else _SYSTEM:  # Pillow's own has little beyond English.
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
