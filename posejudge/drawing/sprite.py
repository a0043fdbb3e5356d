"""A picture with see-through parts, to lay over a frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
import resvg_py

from posejudge.drawing.palette import Colour
from posejudge.pose import Array
from posejudge.support import resources


@dataclass(frozen=True, eq=False)
class Sprite:
    #: Blue, green, red and opacity. The colours are already multiplied by the opacity.
    pixels: Array

    @classmethod
    def blank(cls, width: int, height: int) -> Sprite:
        return cls(np.zeros((max(height, 1), max(width, 1), 4), np.uint8))

    @classmethod
    def of_image(cls, image: Array) -> Sprite:
        return cls(cv2.cvtColor(image, cv2.COLOR_BGR2BGRA))

    @classmethod
    def of_svg(cls, svg: str, width: int | None = None, system_fonts: bool = False) -> Sprite:
        fonts = [str(resources.FILM_FONT)]
        png = resvg_py.svg_to_bytes(
            svg, width=width, font_files=fonts, skip_system_fonts=not system_fonts
        )
        pixels = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)
        return cls(cv2.cvtColor(pixels, cv2.COLOR_RGBA2mRGBA))

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    def scaled(self, scale: float) -> Sprite:
        size = max(round(self.width * scale), 1), max(round(self.height * scale), 1)
        how = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        return self if scale == 1 else Sprite(cv2.resize(self.pixels, size, interpolation=how))

    def within(self, width: float, height: float = np.inf) -> Sprite:
        return self.scaled(min(width / self.width, height / self.height, 1))

    def turned(self, degrees: float) -> Sprite:
        margin = round(abs(np.sin(np.radians(degrees))) * max(self.width, self.height) / 2) + 2
        wide = np.pad(self.pixels, ((margin, margin), (margin, margin), (0, 0)))
        size = wide.shape[1], wide.shape[0]
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
        return Sprite(cv2.warpAffine(wide, turn, size))

    def on_panel(self, colour: Colour, edge: Colour, across: int, down: int) -> Sprite:
        """With those margins, and round corners."""
        width, height = self.width + 2 * across, self.height + 2 * down
        panel = Sprite.of_svg(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<rect x="2" y="2" width="{width - 4}" height="{height - 4}" rx="20" '
            f'fill="rgb{colour}" stroke="rgb{edge}" stroke-width="4"/></svg>'
        )
        self.draw_on(panel.pixels, across, down)
        return panel

    def draw_on(self, image: Array, left: int, top: int) -> None:
        """Whatever falls outside is left out."""
        under = image[
            max(top, 0) : max(top + self.height, 0), max(left, 0) : max(left + self.width, 0)
        ]
        if not under.size:
            return
        own = self.pixels[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        channels = image.shape[2]
        through = cv2.merge([255 - own[..., 3]] * channels)
        colours = own if channels == 4 else cv2.cvtColor(own, cv2.COLOR_BGRA2BGR)
        under[:] = cv2.add(cv2.multiply(under, through, scale=1 / 255), colours)


def row(sprites: Sequence[Sprite], gap: int = 0) -> Sprite:
    height = max(one.height for one in sprites)
    whole, left = Sprite.blank(sum(one.width + gap for one in sprites) - gap, height), 0
    for one in sprites:
        one.draw_on(whole.pixels, left, (height - one.height) // 2)
        left += one.width + gap
    return whole


def column(
    sprites: Sequence[Sprite], gap: int = 0, align: Literal["left", "centre"] = "centre"
) -> Sprite:
    width = max(one.width for one in sprites)
    whole, top = Sprite.blank(width, sum(one.height + gap for one in sprites) - gap), 0
    for one in sprites:
        one.draw_on(whole.pixels, (width - one.width) // 2 * (align == "centre"), top)
        top += one.height + gap
    return whole
