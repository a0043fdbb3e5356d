"""What a host sets once for every game: whether turns are recorded, and players' profiles."""

from __future__ import annotations

import threading
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from posejudge.errors import ServerError
from posejudge.games.moves import player_names, require
from posejudge.rules.rulebook import Rulebook
from posejudge.support.atomic import write_whole
from posejudge.support.documents import read_document
from posejudge.turns.folder import Allowance

FILE_NAME = "preferences.json"
MOST_PROFILES = 200
_MAX_BYTES = 10_000_000


class Profile(BaseModel):
    """For a child, or a stiff knee."""

    allowance: Allowance = Allowance()
    #: For a card that the player is dealt, the one that they hold in its place.
    swaps: Annotated[dict[str, str], Field(max_length=100)] = {}


class _Stored(BaseModel):
    version: int = 1
    recording: bool = True
    profiles: dict[str, Profile] = {}


class Preferences:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / FILE_NAME, threading.Lock()
        self._stored = _Stored()
        if self._path.exists():
            self._stored = read_document(self._path, _Stored, _MAX_BYTES, ServerError)

    @property
    def recording(self) -> bool:
        return self._stored.recording

    @property
    def profiles(self) -> dict[str, Profile]:
        return self._stored.profiles

    def profile(self, player: str) -> Profile:
        named = (one for name, one in self.profiles.items() if _same(name, player))
        return next(named, Profile())

    def set_recording(self, on: bool) -> None:
        with self._lock:
            # The camera obeys even if the disk is too full to remember it.
            self._stored = self._stored.model_copy(update={"recording": on})
            self._write(self._stored)

    def set_profile(self, player: str, profile: Profile | None, book: Rulebook) -> None:
        (player,) = player_names([player])
        if profile:
            pairs = [(book.card(dealt), book.card(held)) for dealt, held in profile.swaps.items()]
            for dealt, held in pairs:
                problem = f"{dealt.name} can be swapped only for another card of its body part."
                require(dealt.part == held.part and dealt != held, "bad_swap", problem)
            profile = Profile(allowance=profile.allowance, swaps={a.id: b.id for a, b in pairs})
        with self._lock:
            profiles = {name: one for name, one in self.profiles.items() if not _same(name, player)}
            if profile:
                room = len(profiles) < MOST_PROFILES
                require(room, "too_many", f"There can be up to {MOST_PROFILES} profiles.")
                profiles[player] = profile
            self._write(self._stored.model_copy(update={"profiles": profiles}))

    def _write(self, stored: _Stored) -> None:
        write_whole(self._path, stored.model_dump_json(indent=2).encode())
        self._stored = stored


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
