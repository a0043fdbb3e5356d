"""What the host has offered to the phones. Each link has a secret key, and gives only its own."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from posejudge.games.moves import Refusal, require
from posejudge.highlights.records import TurnRecord
from posejudge.party.recording.films import Films
from posejudge.party.recording.jobs import Job, Jobs
from posejudge.party.settings.wishes import Wishes

#: Clips that the phones may have under way, which leaves the host room for jobs of their own.
MOST_WAITING = 6


@dataclass(frozen=True)
class Link:
    #: None for the one that anybody in the room may scan.
    name: str | None = None
    turns: tuple[TurnRecord, ...] = ()
    key: str = field(default_factory=lambda: secrets.token_urlsafe(16))


@dataclass
class Offer:
    #: Of the invitation that it was made under.
    code: str
    date: str
    #: The id of the job that made the film, if that is offered.
    film: str | None
    turns: bool
    #: The first is for anybody.
    links: list[Link]
    #: The phones that had joined by then, each with its owner's name.
    phones: Mapping[str, str]
    clips: dict[str, Job] = field(default_factory=dict)


class TakeHome:
    """An offer is held in memory, so a restart ends it too."""

    def __init__(
        self, films: Films, jobs: Jobs, wishes: Wishes, room_code: Callable[[], str | None]
    ) -> None:
        self._films, self._jobs, self._wishes, self._room_code = films, jobs, wishes, room_code
        self._offer: Offer | None = None
        self._lock = threading.RLock()

    @property
    def offer(self) -> Offer | None:
        offer = self._offer
        live = offer and offer.code == self._room_code() and (offer.turns or self.film(offer))
        return offer if live else None

    def make(self, date: str, film: bool, turns: bool, phones: Mapping[str, str]) -> None:
        """Of the film and the turns as they are now. A link that was given out stays good."""
        with self._lock:
            if not (film or turns):
                return self.end()
            code, made = self._room_code(), self._films.latest
            require(code, "not_invited", "Invite phones first.")
            require(not film or self._films.file(date), "no_film", "Make the film first.")
            old = self.offer if self.offer and self.offer.date == date else None
            night, links = self._films.nights().night(date), [Link()]
            for name in night.people if turns else ():
                own = (
                    t for t in night.turns if t.recording and t.player.casefold() == name.casefold()
                )
                links += [link] if (link := Link(name, tuple(own))).turns else []
            keys = {link.name: link.key for link in old.links} if old else {}
            links = [Link(link.name, link.turns, keys.get(link.name, link.key)) for link in links]
            job = made.job.id if made and film else None
            self._offer = Offer(
                code or "", date, job, turns, links, phones, old.clips if old else {}
            )

    def end(self) -> None:
        with self._lock:
            for job in self._offer.clips.values() if self._offer else ():
                self._jobs.cancel(job.id)
            self._offer = None

    def film(self, offer: Offer) -> Path | None:
        """A film that has been made again is another film, and is not on offer."""
        made = self._films.latest
        return self._films.file(offer.date) if made and made.job.id == offer.film else None

    def key_for(self, phone: str) -> str | None:
        if not (offer := self.offer):
            return None
        name = offer.phones.get(phone, "").casefold()
        own = [
            link
            for link in offer.links[1:]
            if (link.name or "").casefold() == name and self.turns(link)
        ]
        return own[0].key if own else offer.links[0].key if self.film(offer) else None

    def find(self, key: str) -> tuple[Offer, Link]:
        offer = self.offer
        for link in offer.links if offer else ():
            if offer and secrets.compare_digest(link.key.encode(), key.encode(errors="replace")):
                return offer, link
        raise _not_offered()

    def turns(self, link: Link) -> tuple[TurnRecord, ...]:
        return link.turns if self._wishes.of(link.name or "").recorded else ()

    def turn(self, key: str, number: int) -> tuple[Offer, str]:
        offer, link = self.find(key)
        if number >= len(self.turns(link)):
            raise _not_offered()
        return offer, link.turns[number].recording or ""

    def clip(self, offer: Offer, recording: str) -> Job | None:
        job = offer.clips.get(recording)
        return job if job and self._jobs.has(job) else None

    def ask_for_clip(self, key: str, number: int) -> None:
        with self._lock:
            offer, recording = self.turn(key, number)
            if (job := self.clip(offer, recording)) and not job.problem:
                return
            waiting = sum(not job.done and self._jobs.has(job) for job in offer.clips.values())
            require(
                waiting < MOST_WAITING,
                "busy",
                "The laptop is busy with other clips. Try again in a minute.",
            )
            offer.clips[recording] = self._films.clip(recording)


def _not_offered() -> Refusal:
    return Refusal("not_offered", "This is not on offer any more. Ask the host.")
