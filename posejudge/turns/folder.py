"""What a turn's folder holds. docs/saved-turns.md describes it for people."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BaseModel, Field

from posejudge.pose import CloseUp

FORMAT_VERSION = 1
SUMMARY, RULES, TRACK, VIDEO = "turn.json", "rules.toml", "track.bin", "video.mp4"
MAX_SUMMARY_BYTES = 20_000_000


class Summary(BaseModel):
    """It is written when the turn begins, and again with the last four fields when it ends."""

    version: int
    cards: list[str]
    preset: str
    close_ups: list[CloseUp]
    end: Annotated[float, Field(allow_inf_nan=False)] | None = None
    photo: bool = False
    warnings: list[str] = []
    verdict: dict[str, Any] | None = None
