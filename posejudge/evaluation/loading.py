"""Judges a folder of labelled footage, and marks the result against its labels."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from posejudge.errors import LabelsError
from posejudge.evaluation.labels import MAX_BYTES, Labelled, parse_labels
from posejudge.evaluation.metrics import Mark, mark_clip, mark_photo
from posejudge.pipeline.cache import cached_track
from posejudge.pipeline.extraction import Selection
from posejudge.pose import TrackedClip
from posejudge.referee.whole import judge_tracked
from posejudge.rules.card import close_ups_for
from posejudge.rules.rulebook import Preset, Rulebook
from posejudge.support.text import read_text
from posejudge.turns.folder import LABELS, SUMMARY, VIDEO
from posejudge.turns.reading import SavedTurn


def read_folder(folder: Path, book: Rulebook) -> list[Labelled]:
    """Every file is looked for now, so that a slip in the last line costs no waiting."""
    if not os.path.isdir(folder):  # noqa: PTH112 (never raises)
        raise LabelsError(f"{folder} is not a folder: name one that holds footage and a {LABELS}")
    path = folder / LABELS
    if not path.exists() and (turns := labelled_turns(folder)):
        return [item for turn in turns for item in read_turn(turn, book)]
    items = parse_labels(str(path), read_text(path, MAX_BYTES, LabelsError), book)
    for item in items:
        if not os.path.exists(locate(folder, item)):  # noqa: PTH110
            raise LabelsError(f"{path} names {item.file}, which is not in {folder}")
    return items


def labelled_turns(library: Path) -> list[Path]:
    return sorted(path.parent for path in library.glob(f"*/{LABELS}") if _is_turn(path.parent))


def read_turn(turn: Path, book: Rulebook) -> list[Labelled]:
    """One saved turn's labels, as seen from the folder that it is in."""
    files = ((item, f"{turn.name}/{item.file}") for item in read_folder(turn, book))
    return [replace(item, file=file, group=turn.name) for item, file in files]


def locate(folder: Path, item: Labelled) -> Path:
    exact = folder / item.file
    # Labels written on Windows have its slashes.
    return exact if os.path.exists(exact) else folder / item.file.strip().replace("\\", "/")  # noqa: PTH110


def sight(folder: Path, item: Labelled, book: Rulebook) -> TrackedClip:
    close_ups = close_ups_for(book.cards[card] for card in item.labels)
    saved = _saved_turn(folder, item)
    if saved and (seen := saved.tracked(close_ups, Selection())):
        # The very poses that were judged, on the video's clock.
        track = replace(seen.track, time=seen.track.time - saved.start)
        stops = tuple(stop._replace(time=stop.time - saved.start) for stop in seen.stops)
        return replace(seen, track=track, end=seen.end - saved.start, stops=stops)
    return cached_track(locate(folder, item), close_ups)


def preset_for(folder: Path, item: Labelled, book: Rulebook, default: Preset) -> Preset:
    """A saved turn was labelled under its own strictness, and its player's allowance."""
    saved = _saved_turn(folder, item)
    return saved.strictness(book) if saved else default


def _is_turn(path: Path) -> bool:
    return os.path.exists(path / SUMMARY)  # noqa: PTH110


def _saved_turn(folder: Path, item: Labelled) -> SavedTurn | None:
    path = locate(folder, item)
    return SavedTurn.open(path.parent) if path.name == VIDEO and _is_turn(path.parent) else None


def mark(item: Labelled, tracked: TrackedClip, book: Rulebook, preset: Preset) -> Iterator[Mark]:
    verdict = judge_tracked(tracked, [book.cards[card] for card in item.labels], preset)
    for card, label in item.labels.items():
        timeline = verdict.cards[card].timeline
        if isinstance(label, str) != tracked.is_photo:
            needs = "a photo, takes one state" if tracked.is_photo else "a clip, takes stretches"
            raise LabelsError(f'{LABELS}: {item.file}, being {needs} for card "{card}"')
        if isinstance(label, str):
            yield from mark_photo(item.file, card, label, timeline[0].state)
        else:
            yield from mark_clip(item.file, card, label, timeline)
