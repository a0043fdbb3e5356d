"""A live turn's sound, as a WAV file that opens whenever the writing stops."""

from __future__ import annotations

import wave
from pathlib import Path

# Seconds. A piece that begins this near the end of the last is joined to it, with no click.
_JITTER = 0.04


class SoundFile:
    def __init__(self, path: Path, rate: int) -> None:
        self._file, self._rate = path.open("wb"), rate
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, rate, 0, "NONE", ""))

    def add(self, time: float, samples: bytes, rate: int) -> None:
        """Silence fills a gap. A microphone with another rate is heard from the next turn on."""
        if rate != self._rate:
            return
        gap = round(time * rate) - self._wave.tell()
        if self._wave.tell() and abs(gap) <= _JITTER * rate:
            gap = 0
        self._wave.writeframes(bytes(2 * gap) + samples if gap >= 0 else samples[-2 * gap :])
        self._file.flush()

    def close(self) -> None:
        with self._file:
            self._wave.close()
