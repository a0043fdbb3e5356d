"""The labels.jsonl of a folder of footage. docs/accuracy.md describes the format."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, cast, get_args

from posejudge.errors import CardError, LabelsError
from posejudge.referee.verdict import State, Stretch
from posejudge.rules.rulebook import Rulebook
from posejudge.support.text import suggestion

FORMAT_VERSION = 1
MAX_BYTES = 50_000_000
_STATES = get_args(State)


@dataclass(frozen=True)
class Labelled:
    file: str
    #: For each card, a photo's one state or a clip's stretches.
    labels: dict[str, State | list[Stretch]]
    #: Where the footage came from, if the line says. A fit never splits a group.
    group: str = ""


def parse_labels(name: str, text: str, book: Rulebook) -> list[Labelled]:
    found = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                found.append(_line(line.strip().lstrip("\ufeff"), book))
            except (LabelsError, CardError) as error:
                raise LabelsError(f"{name}, line {number}: {error}") from None
    if not found:
        raise LabelsError(f"{name} has no labels")
    return found


def _line(line: str, book: Rulebook) -> Labelled:
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        hint = "use straight quotes" if "\u201c" in line else "each file takes one line"
        raise LabelsError(f"not valid JSON ({error.msg}, column {error.colno}); {hint}") from None
    except (RecursionError, ValueError):
        raise LabelsError("not valid JSON: it is nested too deeply or too long") from None
    if not isinstance(fields, dict):
        raise LabelsError('each line must be an object, with "file" and "labels"')
    version = fields.get("version", FORMAT_VERSION)
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise LabelsError(f"it has version {version}, which needs a newer posejudge")
    file, labels = fields.get("file"), fields.get("labels")
    if not isinstance(file, str) or not file.strip() or "\0" in file:
        raise LabelsError('"file" must name a video or a photo')
    if not isinstance(labels, dict):
        raise LabelsError('"labels" must be an object, with a key for each card')
    source = fields.get("source")
    repo = source.get("repo") if isinstance(source, dict) else None
    by_card = {book.card(card).id: _label(card, one) for card, one in labels.items()}
    return Labelled(file, by_card, repo if isinstance(repo, str) else "")


def _label(card: str, label: Any) -> State | list[Stretch]:
    if not isinstance(label, list):
        return _state(card, label)
    stretches = []
    for stretch in label:
        if not isinstance(stretch, list) or len(stretch) != 3:
            raise LabelsError(f'card "{card}": a stretch is [start, end, state]')
        start, end, state = stretch
        if not all(type(time) in (int, float) for time in (start, end)):
            raise LabelsError(f'card "{card}": times are numbers of seconds, without quotes')
        if not 0 <= start <= end < 1e9:
            raise LabelsError(f'card "{card}": a stretch cannot run from {start} to {end} s')
        stretches.append(Stretch(float(start), float(end), _state(card, state)))
    return sorted(stretches)


def _state(card: str, state: Any) -> State:
    word = str(state)[:40].strip().lower()
    if word not in _STATES:
        hint = suggestion(word, _STATES)
        raise LabelsError(f'card "{card}": "{word}" is not held, broken or unseen{hint}')
    return cast(State, word)
