"""Ordinary colours in and out, checked against FFmpeg's own conversions."""

import shutil
import subprocess
from contextlib import closing

import av
import numpy as np
import pytest

from posejudge.video.encoder import VideoEncoder, indexed_copy
from posejudge.video.files import open_recording
from posejudge.video.frame import Frame
from posejudge.video.jpeg import Snapshot, encode

pytestmark = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="it needs ffmpeg")

#: Skin, a red shirt, a green wall, denim, and two greys, as blue, green and red.
SWATCHES = np.array(
    [(130, 150, 200), (50, 45, 180), (70, 160, 80), (150, 90, 60), (60,) * 3, (150,) * 3]
)
PICTURE = np.tile(np.repeat(SWATCHES, 200, axis=0), (720, 1, 1)).astype(np.uint8)


def ffmpeg(*arguments, stdin=None):
    command = ["ffmpeg", "-v", "error", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, check=True).stdout


def error_of(image):
    return np.abs(image[360, 100::200].astype(int) - SWATCHES).max()


@pytest.mark.parametrize("transfer", ["arib-std-b67", "smpte2084"])
def test_hdr_video_is_read_in_its_ordinary_colours(tmp_path, transfer):
    # A grade for a 1,000-nit screen, with white at 203.
    to_hdr = "format=gbrp,zscale=tin=709:pin=709:t=linear:p=709,format=gbrpf32le,"
    to_hdr += (
        f"zscale=tin=linear:pin=709:t={transfer}:p=2020:m=2020_ncl:r=tv:npl=203,format=yuv420p10le"
    )
    tags = "-color_trc", transfer, "-color_primaries", "bt2020", "-colorspace", "bt2020nc"
    raw = "-f", "rawvideo", "-pix_fmt", "bgr24", "-s", "1200x720", "-i", "-"
    ffmpeg(*raw, "-vf", to_hdr, *tags, tmp_path / "hdr.mov", stdin=PICTURE.tobytes() * 2)
    with av.open(str(tmp_path / "hdr.mov")) as video:
        assert error_of(next(video.decode()).to_ndarray(format="bgr24")) > 30
    assert error_of(next(open_recording(tmp_path / "hdr.mov").frames()).image) <= 14


@pytest.mark.parametrize("live", [False, True])
def test_our_videos_say_what_their_colours_are(tmp_path, live):
    path = tmp_path / "ours.mp4"
    with closing(VideoEncoder(path, playable_meanwhile=live)) as encoder:
        for time in 0, 0.1:
            encoder.write(
                Snapshot(time, encode(PICTURE), (1200, 720)) if live else Frame(time, PICTURE)
            )
    with av.open(str(path)) as video:
        assert video.streams.video[0].codec_context.colorspace == (6 if live else 1)
    theirs = ffmpeg("-i", path, "-frames:v", 1, "-f", "rawvideo", "-pix_fmt", "bgr24", "-")
    assert error_of(np.frombuffer(theirs, np.uint8).reshape(PICTURE.shape)) <= 4
    assert error_of(next(open_recording(path).frames()).image) <= 4


def test_a_video_in_pieces_has_an_ordinary_copy_until_it_is_one(tmp_path):
    path, copy = tmp_path / "open.mp4", tmp_path / "copy.mp4"
    with closing(VideoEncoder(path, playable_meanwhile=True)) as encoder:
        for index in range(10):
            encoder.write(Snapshot(index / 10, encode(PICTURE), (1200, 720)))
        copy.write_bytes(indexed_copy(path))
    assert b"moof" not in copy.read_bytes() + path.read_bytes() and indexed_copy(path) is None
    times = [frame.time for frame in open_recording(copy).frames()]
    assert times[:8] == pytest.approx([index / 10 for index in range(8)])
