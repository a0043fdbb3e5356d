"""The panel beside the picture: a tile for each card, with its state and its timeline."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from posejudge.drawing.fonts import font_for
from posejudge.drawing.palette import GREY, INK, PAPER, STATES
from posejudge.pose import Array
from posejudge.referee.verdict import CardVerdict
from posejudge.rules.card import Card

WIDTH = 400
_TILE, _HEAD, _PAD = 108, 56, 18
_WORDS = {"held": "HELD", "broken": "SLIPPING", "unseen": "UNSEEN", "dropped": "DROPPED"}


def state_at(result: CardVerdict, time: float) -> str:
    """held, broken or unseen, and from a drop on, dropped. One with no time shows throughout."""
    time = round(time, 3)
    if result.verdict == "dropped" and time >= (result.at or 0):
        return "dropped"
    states = [stretch.state for stretch in result.timeline if stretch.start <= time]
    return states[-1] if states else "unseen"


def draw_panel(
    results: Sequence[tuple[Card, CardVerdict]], time: float, height: int, notes: Mapping[str, str]
) -> Array:
    """More cards than a Gorilla can hold spill into further columns."""
    rows = (height - _HEAD) // _TILE
    columns = max(-(-len(results) // rows), 1)
    panel = np.empty((height, WIDTH * columns, 3), np.uint8)
    panel[:] = INK[::-1]
    panel[:_HEAD, :WIDTH] = _clock(f"{time:.1f} s")
    for index, (card, result) in enumerate(results):
        top, left = _HEAD + index % rows * _TILE, index // rows * WIDTH
        tile = panel[top : top + _TILE, left : left + WIDTH]
        state = state_at(result, time)
        when = "" if result.at is None else f"{result.at:.1f} s: "
        detail = f"{when}{result.reason}" if state == "dropped" else notes.get(card.id, "")
        tile[:] = _tile(card.name, state, detail)
        _lane(tile, result, time)
    return panel


def _lane(tile: Array, result: CardVerdict, time: float) -> None:
    first, last = result.timeline[0].start, result.timeline[-1].end
    pace = (WIDTH - 2 * _PAD) / max(last - first, 1e-6)
    for start, end, state in result.timeline:
        if start <= time:
            lost = state == "broken" and result.at is not None and start >= result.at
            a, b = (_PAD + round((moment - first) * pace) for moment in (start, min(end, time)))
            cv2.rectangle(tile, (a, 84), (b, 92), STATES["dropped" if lost else state][::-1], -1)


@lru_cache(maxsize=4)
def _clock(text: str) -> Array:
    picture = Image.new("RGB", (WIDTH, _HEAD), INK)
    pen = ImageDraw.Draw(picture)
    pen.text((_PAD, 16), "posejudge", GREY, ImageFont.load_default(22))
    pen.text((WIDTH - _PAD, 16), text, PAPER, ImageFont.load_default(22), anchor="ra")
    return np.asarray(picture)[..., ::-1]


@lru_cache(maxsize=256)
def _tile(name: str, state: str, detail: str) -> Array:
    picture = Image.new("RGB", (WIDTH, _TILE), INK)
    pen = ImageDraw.Draw(picture)
    pen.line((0, 0, WIDTH, 0), (52, 56, 68))
    write_to_fit(pen, (_PAD, 24), name, PAPER, 26, WIDTH - 2 * _PAD)
    pen.rounded_rectangle((_PAD, 47, _PAD + 96, 73), 6, STATES[state])
    pen.text((_PAD + 48, 60), _WORDS[state], INK, ImageFont.load_default(16), anchor="mm")
    write_to_fit(pen, (_PAD + 106, 60), detail, PAPER, 17, WIDTH - 2 * _PAD - 100)
    pen.rectangle((_PAD, 84, WIDTH - _PAD, 92), (52, 56, 68))
    return np.asarray(picture)[..., ::-1]


def write_to_fit(
    pen: ImageDraw.ImageDraw,
    left: tuple[int, int],
    text: str,
    colour: tuple[int, int, int],
    size: int,
    room: int,
) -> None:
    needed = max(pen.textlength(text, font_for(text, size)), 1)
    font = font_for(text, max(min(size, int(size * room / needed)), 11))
    pen.text(left, text, colour, font, anchor="lm")
