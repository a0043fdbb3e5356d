"""Single frames, as a browser sends and shows them."""

from __future__ import annotations

import io
import warnings
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from posejudge.errors import VideoError
from posejudge.pose import Array
from posejudge.video.frame import fitted

LONGEST_SIDE = 4096


@dataclass(frozen=True)
class Snapshot:
    """A frame that has not been unpacked."""

    time: float
    #: Empty to show the picture before it again.
    jpeg: bytes
    size: tuple[int, int]

    @property
    def image(self) -> Array:
        return decode(self.jpeg)


def decode(jpeg: bytes, like: tuple[int, int] | None = None) -> Array:
    """It is scaled to the size `like`, if it has that shape."""
    try:
        # Only the header is read here, so a small file cannot unpack into a huge picture.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            size = Image.open(io.BytesIO(jpeg), formats=["JPEG"]).size
    except (OSError, ValueError, Image.DecompressionBombError):
        raise VideoError("A frame must be a JPEG picture.") from None
    if max(size) > LONGEST_SIDE:
        raise VideoError(f"A frame can be up to {LONGEST_SIDE} pixels a side.")
    image = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    if image is None:
        raise VideoError("That frame is damaged.")
    size = image.shape[1], image.shape[0]
    if like and like != size and abs(like[0] * size[1] / (like[1] * size[0]) - 1) < 0.01:
        return cv2.resize(image, like)
    return fitted(image)


def encode(image: Array) -> bytes:
    return cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
