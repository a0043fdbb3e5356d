"""A video from a phone, sent in pieces, then judged and added to the library."""

from __future__ import annotations

import math
import shutil
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from posejudge.errors import OutputError, VideoError
from posejudge.games.moves import Refusal, player_names, require
from posejudge.party.recording.disk import require_room
from posejudge.party.recording.jobs import Job, Jobs, Progress
from posejudge.party.settings.preferences import Preferences
from posejudge.pipeline import recorded
from posejudge.pipeline.extraction import open_file
from posejudge.rules.rulebook import Rulebook
from posejudge.support.text import tidy_line
from posejudge.turns.folder import Occasion, SavedStart, Seconds, Summary
from posejudge.turns.library import Library
from posejudge.video.selection import Selection

MAX_BYTES = 2_000_000_000
_ABANDONED_AFTER = 120.0


class UploadRequest(BaseModel):
    name: Annotated[str, Field(max_length=300)]
    size: Annotated[int, Field(ge=0)]
    cards: Annotated[list[str], Field(max_length=12)]
    player: str = ""
    preset: str = "normal"
    mirrored: bool = False
    start: Seconds = 0
    stop: Seconds | None = None


@dataclass
class _Arriving:
    size: int
    selection: Selection
    book: Rulebook
    summary: Summary
    heard_at: float
    received: int = 0


class Uploads:
    def __init__(self, jobs: Jobs, library: Library, preferences: Preferences) -> None:
        self._jobs, self._library, self._preferences = jobs, library, preferences
        self._arriving: dict[str, _Arriving] = {}
        self._lock = threading.Lock()

    def announce(self, asked: UploadRequest, book: Rulebook) -> Job:
        """All that can be refused is refused now, before a byte of the video is sent."""
        name = tidy_line(asked.name) or "The video"
        if not 0 < asked.size <= MAX_BYTES:
            limit = f"is too large: the limit is {MAX_BYTES // 10**9} GB"
            raise VideoError(f"{name} {limit if asked.size else 'is empty'}")
        if asked.stop is not None and asked.stop <= asked.start:
            raise VideoError("The turn must end after it starts.")
        selection = Selection(asked.start, asked.stop or math.inf, asked.mirrored)
        book.preset(asked.preset)
        player = player_names([asked.player])[0] if asked.player.strip() else ""
        profile = self._preferences.profile(player)
        summary = Summary(
            cards=[card.id for card in book.pick(asked.cards)],
            preset=asked.preset,
            close_ups=[],
            allowance=profile.allowance,
            start=SavedStart(),
            occasion=Occasion(player=player, subject=name),
        )
        require_room(self._jobs.scratch, asked.size)
        with self._lock:
            now = time.monotonic()
            for old, arriving in [*self._arriving.items()]:
                if now - arriving.heard_at > _ABANDONED_AFTER:
                    del self._arriving[old]
                    self._jobs.cancel(old)
            job = self._jobs.new()
            self._arriving[job.id] = _Arriving(asked.size, selection, book, summary, now)
        return job

    def receive(self, job_id: str, offset: int, piece: bytes) -> Job:
        """The last piece starts the judging."""
        with self._lock:
            job, arriving = self._jobs.find(job_id), self._arriving.get(job_id)
            if arriving is None:
                raise Refusal("bad_piece", "That video has all been sent.")
            fits = offset == arriving.received and offset + len(piece) <= arriving.size
            require(fits, "bad_piece", "A piece of the video went astray. Send it again.")
            file = self._jobs.file(job)
            try:
                with file.open("ab") as appending:
                    appending.write(piece)
            except OSError as error:
                self._jobs.cancel(job_id)
                raise OutputError.of(file.parent, error) from None
            arriving.received, arriving.heard_at = offset + len(piece), time.monotonic()
            if arriving.received == arriving.size:
                del self._arriving[job_id]
                self._jobs.start(job, _judge, file, arriving, self._library.new_turn())
            return job


def _judge(file: Path, sent: _Arriving, turn: Path, progress: Progress) -> str:
    name = sent.summary.occasion.subject

    def tell(done: float, total: float | None) -> None:
        require_room(turn.parent)
        progress(done / total if total else 0)

    try:
        source = open_file(file)
        if source.is_photo:
            raise VideoError(f"{name} is a photo, and a turn is a video")
        recorded.judge_and_save(source, sent.selection, sent.book, sent.summary, turn, tell)
    except VideoError as error:
        shutil.rmtree(turn, ignore_errors=True)
        raise VideoError(str(error).replace(str(file), name)) from None
    return turn.name
