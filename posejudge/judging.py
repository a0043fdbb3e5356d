"""A recorded turn in, a verdict out."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from posejudge import tracking
from posejudge.errors import CardError, OutputError
from posejudge.libraries import native_libraries
from posejudge.outputs import replacing
from posejudge.pose import Pose
from posejudge.referee.mirror import looks_mirrored, twins
from posejudge.referee.verdict import Verdict
from posejudge.referee.whole import judge_sighting
from posejudge.rulefiles import load_rules
from posejudge.rules.card import close_ups_for
from posejudge.tracking import Viewing
from posejudge.turns.reading import SavedTurn
from posejudge.turns.writing import TurnWriter

if TYPE_CHECKING:
    from posejudge.video.frame import Frame
    from posejudge.video.recording import Recording

Name = str | os.PathLike[str]
#: Told the seconds judged so far, and the seconds in all if the file says.
Progress = Callable[[float, float | None], None]

_MIRROR_ADVICE = {
    False: "every sided card failed, and would hold on the other side: "
    "if this is a selfie recording, try --mirrored",
    True: "every sided card failed, and would hold on the other side: try without --mirrored",
}


def judge(
    path: Name,
    cards: str | Iterable[str] | None = None,
    *,
    start: float | None = None,
    stop: float | None = None,
    mirrored: bool = False,
    rules: Name | None = None,
    preset: str | None = None,
    gorilla: tuple[float, float] | None = None,
    save: Name | None = None,
    annotate: Name | None = None,
    progress: Progress | None = None,
) -> Verdict:
    """Judge a video, a photo or a saved turn. Bad input raises PosejudgeError."""
    viewing = Viewing(start or 0.0, math.inf if stop is None else stop, mirrored, gorilla)
    path = Path(path)
    saved = SavedTurn.open(path) if os.path.isdir(path) else None  # noqa: PTH112 (never raises)
    book = saved.rules() if saved and rules is None else load_rules(rules)
    if cards is None and saved is None:
        raise CardError("no card was named: add --cards (`posejudge cards` lists them)")
    active = book.pick(saved.cards if saved and cards is None else cards or [])
    preset = preset or (saved.preset if saved else "normal")
    strictness, shadows = book.preset(preset), twins(active, book)

    def recording() -> Recording:
        return saved.recording() if saved else tracking.open_file(path)

    with ExitStack() as outputs:
        film = outputs.enter_context(replacing(_film_path(annotate, path))) if annotate else None
        sighting = saved.sighting(close_ups_for(active), viewing) if saved and not save else None
        writer = None
        if sighting is None:
            source, close_ups = recording(), close_ups_for([*active, *shadows])
            if save:
                writer = TurnWriter(Path(save), book, active, preset, close_ups)
                outputs.enter_context(writer)
            on_frame = _onlooker(source, viewing, writer, progress)
            sighting = tracking.track(source, close_ups, viewing, on_frame)
        verdict = judge_sighting(sighting, active, strictness)
        if looks_mirrored(verdict, judge_sighting(sighting, shadows, strictness)):
            verdict = replace(verdict, warnings=(*verdict.warnings, _MIRROR_ADVICE[mirrored]))
        if writer:
            writer.finish(sighting, verdict)
        if film:
            with native_libraries():
                from posejudge.drawing.film import write_annotated
            frames = recording().frames(viewing.start, viewing.stop, mirrored)
            write_annotated(film, frames, sighting.track, active, verdict)
    return verdict


def _film_path(name: Name, source: Path) -> Path:
    path = Path(name)
    if source.resolve() in (path.resolve(), path.resolve().parent):
        raise OutputError(f"{path} would overwrite what is being judged: choose another name")
    if path.suffix.lower() != ".mp4":
        raise OutputError(f"{path}: the annotated video is an MP4, so its name must end in .mp4")
    return path


def _onlooker(
    source: Recording, viewing: Viewing, writer: TurnWriter | None, progress: Progress | None
) -> Callable[[Frame, Pose], None]:
    last = min(viewing.stop, source.claimed_seconds or math.inf)
    total = last - viewing.start if viewing.start < last < math.inf else None

    def on_frame(frame: Frame, pose: Pose) -> None:
        if writer:
            writer.add(frame, pose)
        if progress:
            progress(frame.time - viewing.start, total)

    return on_frame
