"""Short scenes made from the rendered clips, and what the estimator sees in them."""

from contextlib import closing
from functools import cache

import cv2
import numpy as np

from posejudge.pose import Track, View
from posejudge.video.frame import Frame
from posejudge.vision.estimator import PoseEstimator
from tests.clips import SAMPLES, frames_of

WIDTH, HEIGHT = 640, 360
RATE = 10


@cache
def pictures(name, start=0.0, stop=2.0, every=3):
    frames = list(frames_of(SAMPLES / f"{name}.mp4", start, stop))[::every]
    return [cv2.resize(image, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA) for _, image in frames]


def seen(images, rate=RATE, close_ups=(), point=None, ahead=False):
    frames = [Frame(n / rate, np.ascontiguousarray(image)) for n, image in enumerate(images)]
    with closing(PoseEstimator(close_ups, point)) as estimator:
        if ahead:
            return Track.of([pose for _, pose in estimator.see_all(frames)])
        return Track.of([estimator.see(frame) for frame in frames])


def found(track):
    return track.view == View.FOUND


def across(track):
    """Where the hips are, as a share of the width."""
    return track.points[:, 23:25, 0].mean(axis=1) / track.size[:, 0]


def pasted(image, patch, left, top=0):
    image = image.copy()
    image[top : top + patch.shape[0], left : left + patch.shape[1]] = patch
    return image


def noisy(images, level):
    chance = np.random.default_rng(0)
    return [(one + chance.normal(0, level, one.shape)).clip(0, 255).astype("u1") for one in images]


def moved(image, degrees=0.0, zoom=1.0, right=0.0):
    matrix = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), degrees, zoom)
    matrix[0, 2] += right
    return cv2.warpAffine(image, matrix, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
