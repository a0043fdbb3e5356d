"""The host's film: their cuts, the job that makes it, and clips of single turns."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from posejudge.errors import TurnError
from posejudge.games.moves import require
from posejudge.highlights import film
from posejudge.highlights.moments import moments_of
from posejudge.highlights.plan import Cut, Plan
from posejudge.party.recording.disk import require_room
from posejudge.party.recording.jobs import Job, Jobs
from posejudge.party.recording.nights import CUTS_FILE_NAME, Nights, StoredCuts
from posejudge.party.recording.recorder import TurnRecorder
from posejudge.party.settings.wishes import Wishes
from posejudge.party.storage.scores import Scores
from posejudge.support.data_folder import DataFolder, Document
from posejudge.turns.library import Library

_MOST_CUTS = 100


@dataclass(frozen=True)
class Film:
    plan: Plan
    job: Job


class Films:
    def __init__(
        self,
        folder: DataFolder,
        library: Library,
        recorder: TurnRecorder,
        jobs: Jobs,
        scores: Scores,
        wishes: Wishes,
    ) -> None:
        self._library, self._recorder, self._jobs = library, recorder, jobs
        self._scores, self._wishes, self._lock = scores, wishes, threading.RLock()
        lost = "The cuts to the film are lost. Check who is in it before you share it."
        self._cuts = Document(folder, CUTS_FILE_NAME, StoredCuts(), lost)
        self._film: Film | None = None
        wishes.on_opt_out.append(self._leave_out)

    def nights(self) -> Nights:
        stored = self._scores.stored, self._wishes.stored, self._cuts.value
        return Nights(self._library.path, self._library.entries(), *stored)

    @property
    def latest(self) -> Film | None:
        """It may be unfinished, or have failed. A delete takes it away."""
        made = self._film
        return made if made and self._jobs.has(made.job) else None

    def file(self, date: str) -> Path | None:
        made = self.latest
        ready = made and made.plan.date == date and made.job.done and not made.job.problem
        return self._jobs.file(made.job) if made and ready else None

    def make(self, date: str | None) -> Film:
        """One that is the same, made or on its way, is not made again."""
        self._recorder.catch_up()
        with self._lock:
            nights = self.nights()
            date = date or nights.latest_filmed
            plan = film.require_moments(nights.plan(nights.night(date)) if date else None)
            if (made := self.latest) and made.plan == plan and not made.job.problem:
                return made
            self.discard()
            require_room(self._jobs.scratch, film.LARGEST)
            job = self._jobs.new(f"Monkey night {date}.mp4", lasting=True)
            job.gives_way = True
            self._jobs.start(job, film.write_film, plan, nights.library, self._jobs.file(job))
            self._film = Film(plan, job)
            return self._film

    def discard(self) -> None:
        with self._lock:
            if self._film:
                self._jobs.cancel(self._film.job.id)
            self._film = None

    def edit(self, date: str, change: Callable[[Cut], Mapping[str, object]]) -> None:
        """A film that shows what has now been removed is thrown away, so nobody can fetch it."""
        with self._lock:
            nights = self.nights()
            require(date in nights.dates, "no_such_night", "Nothing was played on that night.")
            old = nights.cut(date)
            new = Cut.model_validate({**dict(old), **change(old)})
            cuts = sorted({**self._cuts.value.nights, date: new}.items())[-_MOST_CUTS:]
            self._cuts.update(regardless=True, nights=dict(cuts))
            taken_out = (
                {*new.removed_moments} - {*old.removed_moments}
                or {*new.removed_people} - {*old.removed_people}
                or {*old.added_turns} - {*new.added_turns}
            )
            if taken_out and self._film and self._film.plan.date == date:
                self.discard()

    def clip(self, recording: str) -> Job:
        """In the shape that the host chose for that night."""
        self._recorder.catch_up()
        nights, entry = self.nights(), self._library.entry(recording)
        night = nights.night(entry.night)
        record = next((turn for turn in night.turns if turn.recording == recording), None)
        if record is None:
            raise TurnError(entry.problem or "That mime was taken again. Use its last take.")
        whole, fur = (
            moments_of(nights.library, record).whole,
            nights.monkeys(night).get(record.player, 0),
        )
        require_room(self._jobs.scratch, film.LARGEST)
        job = self._jobs.new(f"Monkey turn {recording}.mp4")
        terms = whole, fur, nights.cut(night.date), nights.library, self._jobs.file(job)
        return self._jobs.start(job, film.write_clip, *terms)

    def _leave_out(self, name: str) -> None:
        with self._lock:
            if self._film and name.casefold() in map(str.casefold, self._film.plan.cast):
                self.discard()
