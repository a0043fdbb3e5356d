"""A small file cannot unpack into a huge picture."""

import io
import struct
import zlib

import av
import pytest
from PIL import Image, ImageFile

from posejudge.errors import VideoError
from posejudge.video import movie, photo
from posejudge.video.files import open_recording


def saved(kind, size=(64, 48), **options):
    Image.new("RGB", size, "orange").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def film(path, codec, sizes):
    """Each run of frames has an encoder of its own, as in files that were joined."""
    with path.open("wb") as file:
        for width, height in sizes:
            with av.open(file, "w", {".avi": "avi"}.get(path.suffix, path.suffix[1:])) as output:
                layout = "yuvj420p" if codec == "mjpeg" else "yuv420p"
                stream = output.add_stream(codec, 30, width=width, height=height, pix_fmt=layout)
                for _ in range(3):
                    output.mux(stream.encode(av.VideoFrame(width, height, layout)))
                output.mux(stream.encode(None))
    return path


def test_a_png_of_176_megapixels_is_refused_from_its_header(tmp_path):
    png = saved("PNG")
    header = b"IHDR" + struct.pack(">II", 16_000, 11_000) + png[24:29]
    file = tmp_path / "a.png"
    file.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(VideoError, match="too large: the limit is 70 megapixels"):
        open_recording(file)


def test_an_avi_of_256_megapixels_is_refused_from_its_header(tmp_path):
    file = film(tmp_path / "a.avi", "mjpeg", [(64, 48)])
    content = file.read_bytes()
    for form in "<II", ">HH":  # The container's size, and each JPEG's.
        size = (64, 48) if form == "<II" else (48, 64)
        content = content.replace(struct.pack(form, *size), struct.pack(form, 16_000, 16_000))
    file.write_bytes(content)
    with pytest.raises(VideoError, match="too large: the limit is 40 megapixels"):
        open_recording(file)


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(photo, "MAX_PHOTO_PIXELS", 50_000)
    monkeypatch.setattr(movie, "MAX_VIDEO_PIXELS", 50_000)
    monkeypatch.setitem(movie._SIZE_LIMIT, "max_pixels", "50000")


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "TIFF", "BMP", "PPM", "JPEG"])
def test_no_pixel_of_a_large_photo_is_read(tmp_path, low_limits, monkeypatch, kind):
    (file := tmp_path / "a").write_bytes(saved(kind, (320, 240), progressive=True))
    monkeypatch.setattr(ImageFile.ImageFile, "load", None)
    with pytest.raises(VideoError, match="too large"):
        open_recording(file)


def test_a_large_plain_jpeg_is_read_at_a_fraction_of_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr(photo, "MAX_PHOTO_PIXELS", 2_000_000)
    (file := tmp_path / "a.jpg").write_bytes(saved("JPEG", (2880, 2160)))
    assert [frame.size for frame in open_recording(file).frames()] == [(1440, 1080)]


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp4", "h264"), ("a.h264", "h264"), ("a.mjpeg", "mjpeg"), ("a.mpegts", "mpeg2video")],
)
def test_a_large_video_is_refused_as_it_is_opened(tmp_path, low_limits, name, codec):
    with pytest.raises(VideoError, match="too large"):
        open_recording(film(tmp_path / name, codec, [(320, 240)]))


@pytest.mark.parametrize("codec", ["mjpeg", "h264"])
def test_frames_that_outgrow_the_limit_are_left_out(tmp_path, low_limits, codec):
    # Long enough that the large frames lie beyond what is read as the file is opened.
    sizes = [(64, 48)] * 60 + [(640, 120)]
    recording = open_recording(film(tmp_path / f"a.{codec}", codec, sizes))
    assert {frame.size for frame in recording.frames()} == {(64, 48)}
    assert recording.warnings


def test_a_gif_that_grows_is_refused(tmp_path, low_limits):
    gif = saved("GIF", save_all=True, append_images=[Image.new("RGB", (64, 48), "blue")])
    before, _, after = gif.rpartition(b"," + struct.pack("<4H", 0, 0, 64, 48))
    (file := tmp_path / "a.gif").write_bytes(
        before + b"," + struct.pack("<4H", 0, 0, 640, 480) + after
    )
    with pytest.raises(VideoError, match="too large"):
        list(open_recording(file).frames())
