"""A picture and its time."""

from dataclasses import dataclass

import cv2

from posejudge.errors import VideoError
from posejudge.pose import Array

#: Larger pictures are scaled down to this many lines: the models see no more in them.
MAX_LINES = 1080
#: The largest frame of a video that is decoded at all. 8K has 35 million pixels.
MAX_VIDEO_PIXELS = 40_000_000
#: The same for a photo. A phone's largest HEIC has 64 million.
MAX_PHOTO_PIXELS = 70_000_000


@dataclass(frozen=True, eq=False)
class Frame:
    #: Seconds from the first frame.
    time: float
    #: Upright, unmirrored and in OpenCV's layout: rows, columns, blue-green-red.
    image: Array
    #: The file asks for its picture to stay on show, so this repeat of it is no frozen camera.
    lingers: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.image.shape[1], self.image.shape[0]


def too_large(name: object, most_pixels: int) -> VideoError:
    return VideoError(f"{name} is too large: the limit is {most_pixels // 1_000_000} megapixels")


def working_size(width: float, height: float) -> tuple[int, int]:
    scale = min(1.0, MAX_LINES / min(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def fitted(image: Array) -> Array:
    """The image at its working size."""
    size = working_size(image.shape[1], image.shape[0])
    if size == (image.shape[1], image.shape[0]):
        return image
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)
