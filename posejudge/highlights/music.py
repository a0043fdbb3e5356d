"""The party's tune and its jingles, made from sine waves and noise."""

from __future__ import annotations

import io
import wave
from functools import cache

import numpy as np

from posejudge.pose import Array

RATE = 48_000
_EIGHTH = 0.25  # Seconds, so 120 beats a minute.
_MIDDLE_C = 261.63
# In semitones from middle C. A bar has one chord and eight eighths, and a dot is a rest.
_C, _F, _G, _A_MINOR = (0, 4, 7), (5, 9, 12), (7, 11, 14), (9, 12, 16)
_BARS = (
    (_C, "12  . 16 19  . 16 19  ."),
    (_F, "21  . 21 17  . 12 17  ."),
    (_G, "19  . 14 11  . 14 19 17"),
    (_C, "16  .  . 12  .  .  .  ."),
    (_C, "12  . 16 19  . 16 19  ."),
    (_F, "21  . 24 21  . 17 21  ."),
    (_G, "19 19  . 23  . 19 14  ."),
    (_C, "12  .  .  .  .  7  9 11"),
    (_A_MINOR, "12  .  . 16  .  . 21  ."),
    (_F, "17  .  . 21  .  . 24  ."),
    (_C, "19 16  . 12  . 16 19  ."),
    (_G, "14  .  .  .  .  .  .  ."),
    (_A_MINOR, "12  .  . 16  .  . 21  ."),
    (_F, "24  . 21 17  . 21 24  ."),
    (_G, "26  . 23 19  . 17 14  ."),
    (_C, "12  .  .  .  .  .  .  ."),
)
# A calypso's three, three and two.
_BASS_ON, _CHORD_ON, _DRUM_ON = (0, 3, 6), (1, 4, 7), (0, 4)


@cache
def tune() -> Array:
    """It runs on into its own start. Like the jingles, it lies within -1 and 1."""
    length = round(len(_BARS) * 8 * _EIGHTH * RATE)
    whole = np.zeros(length + RATE, np.float32)
    noise = np.diff(np.random.default_rng(0).normal(size=RATE // 10 + 1))
    shaker, drum = noise * _fading(0.1, 60), _slide(130, 45, 0.2) * _fading(0.2, 18)
    for bar, (chord, melody) in enumerate(_BARS):
        for eighth, note in enumerate(melody.split()):
            sounds = [shaker * (0.03 if eighth % 2 else 0.015)]
            sounds += [0.5 * _marimba(int(note))] if note != "." else []
            sounds += [0.5 * _bass(chord[2 * (eighth == 3)] - 24)] * (eighth in _BASS_ON)
            sounds += [0.1 * _marimba(one) for one in chord if eighth in _CHORD_ON]
            sounds += [0.4 * drum] * (eighth in _DRUM_ON)
            for sound in sounds:
                add_at(whole, (8 * bar + eighth) * _EIGHTH, sound)
    whole[:RATE] += whole[length:]
    return np.asarray(whole[:length] * (0.9 / np.abs(whole).max()))


def tune_as_wav() -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes((32767 * tune()).astype("<i2").tobytes())
    return file.getvalue()


def fall() -> Array:
    """A slide whistle."""
    return np.asarray(0.5 * _slide(1100, 280, 0.7) * _fading(0.7, 2.5))


def chime(notes: tuple[int, ...] = (12, 16, 19, 24)) -> Array:
    whole = np.zeros(round(0.1 * len(notes) * RATE) + RATE // 2, np.float32)
    for step, note in enumerate(notes):
        add_at(whole, 0.1 * step, 0.45 * _marimba(note))
    return whole


def add_at(whole: Array, seconds: float, sound: Array) -> None:
    place = whole[round(seconds * RATE) :][: len(sound)]
    place += sound[: len(place)]


@cache
def _marimba(note: int) -> Array:
    """A wooden bar rings two octaves up as well, briefly."""
    pitch = _MIDDLE_C * 2 ** (note / 12)
    ring = 0.3 * _slide(4 * pitch, 4 * pitch, 0.5) * _fading(0.5, 40)
    return np.asarray(_slide(pitch, pitch, 0.5) * _fading(0.5, 9) + ring)


@cache
def _bass(note: int) -> Array:
    """Its overtones are what a laptop's speakers can play."""
    pitch = _MIDDLE_C * 2 ** (note / 12)
    tone = sum(_slide(n * pitch, n * pitch, 0.45) / (1.3 * n) for n in (1, 2, 3))
    return np.asarray(tone * _fading(0.45, 6))


def _slide(start: float, end: float, seconds: float) -> Array:
    pitches = np.geomspace(start, end, round(seconds * RATE))
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitches) / RATE))


def _fading(seconds: float, speed: float) -> Array:
    """It begins and ends at nothing, so that it does not click."""
    time = np.arange(round(seconds * RATE)) / RATE
    return np.asarray(
        np.exp(-speed * time) * np.minimum(1, np.minimum(time, seconds - time) / 0.004)
    )
