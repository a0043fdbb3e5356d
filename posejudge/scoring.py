"""Judges a folder of labelled footage, and marks the result against its labels."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from posejudge.errors import LabelsError
from posejudge.pose import Sighting
from posejudge.referee.whole import judge_sighting
from posejudge.rules.card import close_ups_for
from posejudge.rules.rulebook import Preset, Rulebook
from posejudge.text import read_text
from posejudge.trackcache import cached_sighting
from posejudge.tuning.figures import Mark, mark_clip, mark_photo
from posejudge.tuning.labels import MAX_BYTES, Labelled, parse_labels

LABELS = "labels.jsonl"


def read_folder(folder: Path, book: Rulebook) -> list[Labelled]:
    """Every file is looked for now, so that a slip in the last line costs no waiting."""
    if not os.path.isdir(folder):  # noqa: PTH112 (never raises)
        raise LabelsError(f"{folder} is not a folder: name one that holds footage and a {LABELS}")
    path = folder / LABELS
    items = parse_labels(str(path), read_text(path, MAX_BYTES, LabelsError), book)
    for item in items:
        if not os.path.exists(locate(folder, item)):  # noqa: PTH110
            raise LabelsError(f"{path} names {item.file}, which is not in {folder}")
    return items


def locate(folder: Path, item: Labelled) -> Path:
    exact = folder / item.file
    # Labels written on Windows have its slashes.
    return exact if os.path.exists(exact) else folder / item.file.strip().replace("\\", "/")  # noqa: PTH110


def sight(folder: Path, item: Labelled, book: Rulebook) -> Sighting:
    cards = [book.cards[card] for card in item.labels]
    return cached_sighting(locate(folder, item), close_ups_for(cards))


def mark(item: Labelled, sighting: Sighting, book: Rulebook, preset: Preset) -> Iterator[Mark]:
    verdict = judge_sighting(sighting, [book.cards[card] for card in item.labels], preset)
    for card, label in item.labels.items():
        timeline = verdict.cards[card].timeline
        if isinstance(label, str) != sighting.is_photo:
            needs = "a photo, takes one state" if sighting.is_photo else "a clip, takes stretches"
            raise LabelsError(f'{LABELS}: {item.file}, being {needs} for card "{card}"')
        if isinstance(label, str):
            yield from mark_photo(item.file, card, label, timeline[0].state)
        else:
            yield from mark_clip(item.file, card, label, timeline)
