"""A frame of the reel of drops, and a turn's thumbnail."""

from __future__ import annotations

from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw

from posejudge.drawing.palette import INK, PAPER, STATES
from posejudge.drawing.panel import write_to_fit
from posejudge.drawing.skeleton import draw_skeleton
from posejudge.pose import Array, Part, Track

_WIDTH, _HEIGHT, _BAR = 1280, 720, 80
_THUMBNAIL = 480, 360


def reel_picture(image: Array, pose: Track, limb: Part, title: str, reason: str | None) -> Array:
    """Every turn comes out at one size, whatever its camera. `reason` is given once it drops."""
    picture = shrunk(image, _WIDTH, _HEIGHT)
    draw_skeleton(picture, pose, {limb: "dropped" if reason else "held"}, [limb] if reason else [])
    return np.vstack([_centred(picture, _WIDTH, _HEIGHT), _caption(title, reason or "")])


def thumbnail_picture(image: Array, pose: Track) -> Array:
    """Closer in on the Gorilla, who is a small part of a wide picture."""
    height, width = image.shape[:2]
    wanted, middle = height * _THUMBNAIL[0] // _THUMBNAIL[1], pose.points[0, 23:25, 0].mean()
    if wanted < width:
        centre = middle * width / max(pose.size[0, 0], 1) if np.isfinite(middle) else width / 2
        left = int(np.clip(centre - wanted / 2, 0, width - wanted))
        image = image[:, left : left + max(wanted, 1)]
    return _centred(shrunk(image, *_THUMBNAIL), *_THUMBNAIL)


def shrunk(image: Array, width: int, height: int) -> Array:
    scale = min(width / image.shape[1], height / image.shape[0])
    size = [max(int(side * scale), 1) for side in image.shape[1::-1]]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def _centred(picture: Array, width: int, height: int) -> Array:
    whole = np.full((height, width, 3), INK[::-1], np.uint8)
    top, left = (height - picture.shape[0]) // 2, (width - picture.shape[1]) // 2
    whole[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
    return whole


@lru_cache(maxsize=4)
def _caption(title: str, reason: str) -> Array:
    picture = Image.new("RGB", (_WIDTH, _BAR), STATES["dropped"] if reason else INK)
    words = f"{title}. {reason[:1].upper()}{reason[1:]}!" if reason else title
    colour = INK if reason else PAPER
    write_to_fit(ImageDraw.Draw(picture), (28, _BAR // 2), words, colour, 40, _WIDTH - 56)
    return np.asarray(picture)[..., ::-1]
