import threading

import numpy as np
import pytest

from posejudge.errors import CameraError
from posejudge.video import camera
from posejudge.video.frame import Frame

BLACK = np.zeros((4, 4, 3), np.uint8)


def test_a_slow_reader_gets_the_newest_frame():
    taken, sent = threading.Event(), threading.Event()

    def source(_):
        yield Frame(0, BLACK)
        taken.wait()
        yield from (Frame(time, BLACK) for time in range(1, 10))
        sent.set()

    times = []
    for frame in camera.Feed(source).frames():
        times.append(frame.time)
        taken.set()
        sent.wait()
    assert times == [0, 9]


def test_a_camera_that_stops_answering_ends_the_feed():
    def source(stop):
        yield Frame(0, BLACK)
        stop.wait()

    feed = camera.Feed(source, patience=0.5)
    assert (len(list(feed.frames())), feed.stalled) == (1, True)
    feed.close()


def test_a_camera_that_opens_but_sends_nothing_is_busy(monkeypatch):
    class Taken:
        def __init__(self, _): ...
        def set(self, *_): ...
        def release(self): ...

        def isOpened(self):
            return True

        def read(self):
            return False, None

    monkeypatch.setattr(camera.cv2, "VideoCapture", Taken)
    monkeypatch.setattr(camera, "_FIRST_FRAME_WITHIN", 0.05)
    with pytest.raises(CameraError, match="camera 3 is busy"):
        list(camera.open_camera(3).frames())
