"""A recorded turn in, a verdict out."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from posejudge.errors import CardError, OutputError
from posejudge.pipeline import extraction
from posejudge.pipeline.extraction import Viewing
from posejudge.pose import Pose, Sighting, Stop, Track
from posejudge.referee.mirror import looks_mirrored, twins
from posejudge.referee.verdict import Verdict
from posejudge.referee.whole import judge_sighting
from posejudge.rules.card import Card, close_ups_for
from posejudge.rules.format.files import load_rules
from posejudge.rules.rulebook import Rulebook
from posejudge.support.atomic import replacing
from posejudge.support.native import native_libraries
from posejudge.turns.folder import Summary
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
    # A saved turn's Gorilla may have had no cards at all.
    active = [*map(book.card, saved.cards)] if saved and cards is None else book.pick(cards or [])
    preset = preset or (saved.preset if saved else "normal")
    book.preset(preset)
    terms = Summary(cards=[card.id for card in active], preset=preset, close_ups=[])
    if saved:
        terms.allowance, terms.stops = saved.summary.allowance, [*saved.stops(viewing)]

    def recording() -> Recording:
        return saved.recording() if saved else extraction.open_file(path)

    with ExitStack() as outputs:
        film = outputs.enter_context(replacing(_film_path(annotate, path))) if annotate else None
        sighting = saved.sighting(close_ups_for(active), viewing) if saved and not save else None
        if sighting:
            verdict = _verdict(sighting, viewing, book, terms)
        else:
            folder = Path(save) if save else None
            sighting, verdict = judge_and_save(recording(), viewing, book, terms, folder, progress)
        if film:
            with native_libraries():
                from posejudge.drawing.film import write_annotated
            frames = recording().frames(viewing.start, viewing.stop, mirrored)
            write_annotated(film, frames, sighting.track, active, verdict)
    return verdict


def judge_and_save(
    source: Recording,
    viewing: Viewing,
    book: Rulebook,
    terms: Summary,
    folder: Path | None,
    progress: Progress | None,
) -> tuple[Sighting, Verdict]:
    """Run the models. `terms` names the cards and how strictly to judge them."""
    active = _cards(book, terms)
    terms.close_ups = sorted(close_ups_for([*active, *twins(active, book)]))
    with ExitStack() as files:
        writer = files.enter_context(TurnWriter(folder, book.tables, terms)) if folder else None
        on_frame = _onlooker(source, viewing, writer, progress)
        sighting = extraction.track(source, terms.close_ups, viewing, on_frame)
        sighting = replace(sighting, stops=tuple(Stop(*one) for one in terms.stops))
        verdict = _verdict(sighting, viewing, book, terms)
        if writer:
            writer.close()
            terms.photo, terms.warnings = sighting.is_photo, [*sighting.warnings]
            writer.conclude(sighting.end, verdict)
    return sighting, verdict


def _cards(book: Rulebook, terms: Summary) -> Sequence[Card]:
    return [book.cards[card] for card in terms.cards]


def _verdict(sighting: Sighting, viewing: Viewing, book: Rulebook, terms: Summary) -> Verdict:
    active, strictness = _cards(book, terms), terms.allowance.added_to(book.preset(terms.preset))
    verdict, shadows = judge_sighting(sighting, active, strictness), twins(active, book)
    suspect = verdict.discard and close_ups_for(shadows) <= sighting.close_ups
    if suspect and looks_mirrored(verdict, judge_sighting(sighting, shadows, strictness)):
        return replace(verdict, warnings=(*verdict.warnings, _MIRROR_ADVICE[viewing.mirrored]))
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
            writer.add(frame, Track.of([pose]))
        if progress:
            progress(frame.time - viewing.start, total)

    return on_frame
