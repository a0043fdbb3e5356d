"""Sound out of a file and into an MP4: one channel of 16-bit samples, on the picture's clock."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer, OutputContainer

from posejudge.pose import Array

RATE = 48_000
BITS_A_SECOND = 96_000
# A stamp this many samples from where the last piece ended is rounding, and not a gap.
_JITTER = RATE // 50
# Below this many seconds, decoding up to the start is about as quick as seeking.
_SEEK_FROM = 30.0


def read_sound(path: Path, start: float = 0.0, stop: float = math.inf) -> Iterator[Array]:
    """Pieces with no gap between them, from `start` on. Sound that cannot be read is left out."""
    position, end = round(start * RATE), stop * RATE
    faults = av.FFmpegError, OSError, ValueError, IndexError
    with (
        suppress(*faults),
        path.open("rb") as file,
        av.open(
            file, "r", options={"protocol_whitelist": "none"}, metadata_errors="ignore"
        ) as source,
    ):
        begun = False
        for first, samples in _decoded(source, start):
            if first >= end or position >= end:
                break
            if begun and abs(first - position) <= _JITTER:
                first = position
            for silent in range(position, first, RATE):
                yield np.zeros(min(first - silent, RATE), np.int16)
            position = max(position, first)
            if len(piece := samples[position - first :][: int(min(end - position, len(samples)))]):
                position, begun = position + len(piece), True
                yield piece


def _decoded(source: InputContainer, start: float) -> Iterator[tuple[int, Array]]:
    """Each piece, with the number of its first sample. The first picture is at 0."""
    starts = [
        float(one.start_time * one.time_base)
        for one in source.streams.video[:1]
        if one.start_time and one.time_base
    ]
    zero, position = sum(starts), 0
    if start > _SEEK_FROM and "mp4" in source.format.name:
        source.seek(int((zero + start - 1) * av.time_base))
    resampler = av.AudioResampler("s16", "mono", RATE)
    packet: Any  # The stubs of PyAV 15 do not know that these are of sound.
    for packet in source.demux(source.streams.audio[0]):
        with suppress(av.FFmpegError):
            for frame in (one for heard in packet.decode() for one in resampler.resample(heard)):
                position = position if frame.time is None else round((frame.time - zero) * RATE)
                yield position, frame.to_ndarray()[0]
                position += frame.samples


class SoundWriter:
    """Keeps step with the pictures, so that a player finds each one's sound beside it."""

    def __init__(self, container: OutputContainer, pieces: Iterable[Array]) -> None:
        """With no pieces, the file gets no sound track."""
        self._container, self._pieces = container, iter(pieces)
        self._next, self._written = next(self._pieces, None), 0
        self._stream: AudioStream | None = None
        if self._next is not None:
            stream = container.add_stream("aac", RATE, layout="mono", bit_rate=BITS_A_SECOND)
            assert isinstance(stream, AudioStream)
            self._stream = stream

    def write_until(self, seconds: float) -> None:
        while (
            self._stream
            and self._next is not None
            and (room := round(seconds * RATE) - self._written) > 0
        ):
            piece, rest = self._next[:room], self._next[room:]
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(piece[None]), "s16", "mono")
            frame.rate, frame.pts, frame.time_base = RATE, self._written, Fraction(1, RATE)
            self._container.mux(self._stream.encode(frame))
            self._written += len(piece)
            self._next = rest if len(rest) else next(self._pieces, None)

    def finish(self, seconds: float) -> None:
        self.write_until(seconds)
        if self._stream:
            self._container.mux(self._stream.encode(None))
