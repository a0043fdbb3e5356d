"""Writes frames as an H.264 MP4, which browsers play, with each frame's own time."""

from __future__ import annotations

from fractions import Fraction
from pathlib import Path

import av
from av.video.reformatter import VideoReformatter
from av.video.stream import VideoStream

from posejudge.errors import OutputError
from posejudge.video.frame import Frame

_TICK = Fraction(1, 90_000)


class Recorder:
    """The video starts at the first frame that it is given."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            # An absolute name keeps FFmpeg from reading "a:b.mp4" as an address.
            path.open("wb").close()
            self._container = av.open(
                str(path.absolute()), "w", format="mp4", options={"movflags": "+faststart"}
            )
        except (OSError, av.FFmpegError) as error:
            raise OutputError.of(path, error) from None
        self._stream: VideoStream | None = None
        self._reformatter = VideoReformatter()
        self._zero = 0.0
        self._tick, self._step = -1, 3000

    def write(self, frame: Frame) -> None:
        stream = self._stream or self._begin(frame)
        picture = av.VideoFrame.from_ndarray(frame.image, "bgr24")
        picture = self._reformatter.reformat(picture, stream.width, stream.height, "yuv420p")
        tick = max(round((frame.time - self._zero) / _TICK), self._tick + 1)
        self._tick, self._step = tick, tick - self._tick if tick else self._step
        picture.pts, picture.time_base = tick, _TICK
        self._encode(stream, picture)

    def close(self) -> None:
        try:
            if self._stream:
                self._encode(self._stream, None)
        finally:
            try:
                self._container.close()
            except (OSError, av.FFmpegError) as error:
                raise OutputError.of(self._path, error) from None

    def _begin(self, frame: Frame) -> VideoStream:
        options = {"preset": "veryfast", "crf": "21", "bf": "0"}
        stream = self._container.add_stream("libx264", rate=30, options=options)
        assert isinstance(stream, VideoStream)
        # The colour format that browsers play needs even sides.
        stream.width, stream.height = (side + side % 2 for side in frame.size)
        stream.pix_fmt = "yuv420p"
        stream.time_base = stream.codec_context.time_base = _TICK
        self._stream, self._zero = stream, frame.time
        return stream

    def _encode(self, stream: VideoStream, picture: av.VideoFrame | None) -> None:
        try:
            for packet in stream.encode(picture):
                packet.duration = self._step  # Players go by this for the last frame alone.
                self._container.mux(packet)
        except (OSError, av.FFmpegError) as error:
            raise OutputError.of(self._path, error) from None
