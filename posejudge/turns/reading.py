"""Opens a saved turn."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from pydantic import ValidationError

from posejudge.errors import TurnError, VideoError
from posejudge.libraries import native_libraries
from posejudge.pose import TIME_ROUNDING, CloseUp, Sighting, Track
from posejudge.rulefiles import load_complete_rules
from posejudge.rules.rulebook import Rulebook
from posejudge.text import read_text
from posejudge.tracking import Viewing
from posejudge.turns import folder
from posejudge.turns.trackfile import read_track

if TYPE_CHECKING:
    from posejudge.video.recording import Recording


@dataclass(frozen=True)
class SavedTurn:
    path: Path
    summary: folder.Summary
    track: Track

    @classmethod
    def open(cls, path: Path) -> SavedTurn:
        return cls(path, read_summary(path), read_track(path / folder.TRACK))

    @property
    def cards(self) -> list[str]:
        return self.summary.cards

    @property
    def preset(self) -> str:
        return self.summary.preset

    def rules(self) -> Rulebook:
        return load_complete_rules(self.path / folder.RULES)

    def sighting(self, close_ups: Collection[CloseUp], viewing: Viewing) -> Sighting | None:
        """The stored track, or None if the models must look at the video again."""
        if viewing.mirrored or viewing.gorilla or not set(close_ups) <= set(self.summary.close_ups):
            return None
        times, warnings = self.track.time, self.summary.warnings
        end = max(self.summary.end or 0.0, float(times[-1]))
        if self.summary.end is None:
            warnings = [f"the turn was cut short: judged as far as {end:.1f} s"]
        first, last = np.searchsorted(
            times, [viewing.start - TIME_ROUNDING, viewing.stop + TIME_ROUNDING]
        )
        if first == last:
            raise VideoError(
                f"{self.path} runs from {times[0]:.1f} to {end:.1f} s: it has no frame in that span"
            )
        return Sighting(
            self.track[first:last],
            min(end, viewing.stop),
            frozenset(self.summary.close_ups),
            self.summary.photo,
            tuple(warnings),
        )

    def recording(self) -> Recording:
        with native_libraries():
            from posejudge.video.excerpt import Excerpt
        return Excerpt(self.path / folder.VIDEO, float(self.track.time[0]), self.summary.photo)


def read_summary(turn: Path) -> folder.Summary:
    path = turn / folder.SUMMARY
    if not path.exists():
        raise TurnError(f"{turn} is a folder, and not a saved turn: it has no {folder.SUMMARY}")
    try:
        fields = json.loads(read_text(path, folder.MAX_SUMMARY_BYTES, TurnError))
    except (ValueError, RecursionError):
        raise TurnError(f"{path} is damaged: it is not valid JSON") from None
    version = fields.get("version") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > folder.FORMAT_VERSION:
        raise TurnError(f"{turn} has version {version}, which needs a newer posejudge")
    try:
        return folder.Summary.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        key = "".join(f'key "{step}": ' for step in first["loc"][:1])
        raise TurnError(f"{path} is damaged: {key}{first['msg'].lower()}") from None
