"""One labelled clip or photo with its track, and how the judge does on it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from posejudge.errors import LabelsError
from posejudge.evaluation.labels import Labelled
from posejudge.evaluation.metrics import Mark, mark_clip, mark_photo
from posejudge.evaluation.turn_metrics import mark_turns
from posejudge.pose import TrackedClip
from posejudge.referee.whole import judge_tracked
from posejudge.rules.rulebook import Preset, Rulebook


@dataclass(frozen=True)
class Example:
    item: Labelled
    tracked: TrackedClip
    #: The preset that it is judged under.
    preset: Preset
    #: Examples of one group stay on one side of every split.
    group: str

    def __post_init__(self) -> None:
        is_photo = self.tracked.is_photo
        for card, label in self.item.labels.items():
            if isinstance(label, str) != is_photo:
                needs = "a photo, takes one state" if is_photo else "a clip, takes stretches"
                raise LabelsError(
                    f'labels.jsonl: {self.item.file}, being {needs} for card "{card}"'
                )

    def marks(self, book: Rulebook) -> Iterator[Mark]:
        file, labels = self.item.file, self.item.labels
        verdict = judge_tracked(self.tracked, [book.cards[card] for card in labels], self.preset)
        for card, label in labels.items():
            timeline = verdict.cards[card].timeline
            if isinstance(label, str):
                yield from mark_photo(file, card, label, timeline[0].state)
            else:
                yield from mark_clip(file, card, label, timeline)

    def turn_marks(self, book: Rulebook) -> Iterator[Mark]:
        """A photo has none."""
        clips = {card: one for card, one in self.item.labels.items() if not isinstance(one, str)}
        return mark_turns(self.item.file, clips, self.tracked, book, self.preset)
