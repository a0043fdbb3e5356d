"""Finds the cameras, and takes a few seconds from each."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from posejudge.doctor.finding import Finding
from posejudge.errors import CameraError, VideoError
from posejudge.pipeline import extraction

if TYPE_CHECKING:
    from posejudge.video.frame import Frame

_DEVICES = Path("/dev")
_MOST = 4
# A camera takes a moment to find its exposure, and is dark and slow until then.
_SETTLING = 0.5
_LOOK, _GLANCE, _STEP = 2.0, 0.7, 0.1
_FEWEST_LINES, _SLOWEST = 360, 14


@dataclass(frozen=True)
class Sample:
    source: int | Path
    #: Frames a second as they really came, or None for a single picture.
    rate: float | None
    #: About ten for each second.
    frames: list[Frame]


def survey(chosen: int | Path | None) -> tuple[list[Finding], Sample | None]:
    """A finding for each camera, and a longer look through the chosen one, or else the first."""
    findings: list[Finding] = []
    first: Sample | None = None
    sources: list[int | Path] = [*_numbers()] if chosen is None else [chosen]
    for source in sources:
        try:
            sample = _sample(source, _GLANCE if first else _LOOK)
        except (CameraError, VideoError) as error:
            if chosen is not None:
                return [_unusable(error)], None
            if sys.platform == "linux":
                findings.append(_unusable(error))
            continue
        findings.append(_described(sample))
        first = first or sample
    return findings or [_none_found()], first


def _numbers() -> list[int]:
    if sys.platform != "linux":
        return [*range(_MOST)]  # OpenCV has no list to give.
    names = (device.name.removeprefix("video") for device in _DEVICES.glob("video*"))
    numbers = sorted(int(name) for name in names if name.isdecimal())
    return [*filter(_films, numbers)][:_MOST]


def _films(number: int) -> bool:
    """Linux gives a webcam a second device, which carries no pictures."""
    try:
        return Path(f"/sys/class/video4linux/video{number}/index").read_bytes().strip() == b"0"
    except OSError:
        return True


def _sample(source: int | Path, seconds: float) -> Sample:
    from posejudge.video.camera import open_camera

    if isinstance(source, Path):
        with closing(extraction.open_file(source).frames()) as frames:
            return _thinned(source, frames, 0, seconds)
    with closing(open_camera(source)) as feed:
        sample = _thinned(source, feed.frames(), _SETTLING, _SETTLING + seconds)
    if feed.stalled or not sample.frames:
        raise CameraError(f"camera {source} sends no picture: close other programs that use it")
    return sample


def _thinned(source: int | Path, frames: Iterable[Frame], start: float, stop: float) -> Sample:
    times: list[float] = []
    kept: list[Frame] = []
    for frame in frames:
        if frame.time >= start:
            times.append(frame.time)
            if not kept or frame.time - kept[-1].time > 0.95 * _STEP:
                kept.append(frame)
        if frame.time >= stop and len(times) > 1:
            break
    span = times[-1] - times[0] if times else 0
    return Sample(source, (len(times) - 1) / span if span else None, kept)


def _described(sample: Sample) -> Finding:
    source, (width, height) = sample.source, sample.frames[0].size
    rate = None if sample.rate is None else round(sample.rate, 1)
    name, key = (f"camera {source}", source) if isinstance(source, int) else (source, str(source))
    pace = "one picture" if rate is None else f"{rate:.0f} frames a second"
    advice = None
    if rate is not None and rate < _SLOWEST:
        advice = "That is slow. Webcams slow down in dim light, so turn on more lamps."
    elif min(width, height) < _FEWEST_LINES:
        advice = "That is too coarse to show fingers well. Use a 720p camera if you have one."
    facts = {"camera": key, "width": width, "height": height, "fps": rate}
    message = f"{name}: {width}x{height}, {pace}"
    return Finding("camera", "warn" if advice else "ok", message, advice, facts)


def _unusable(error: CameraError | VideoError) -> Finding:
    if isinstance(error, VideoError):
        return Finding("camera", "warn", str(error), "Give --camera a number, a video or a photo.")
    cause, _, remedy = str(error).partition(": ")
    return Finding("camera", "warn", cause, f"{remedy[:1].upper()}{remedy[1:]}.")


def _none_found() -> Finding:
    allow = "" if sys.platform == "linux" else ", let this terminal use it in the privacy settings,"
    advice = f"Plug one in{allow} and run this again. Without one, people judge."
    return Finding("camera", "warn", "no camera was found", advice)
