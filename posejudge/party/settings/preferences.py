"""What a host sets once for every game: whether turns are recorded, and players' profiles."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field

from posejudge.games.moves import player_names, require
from posejudge.rules.rulebook import Rulebook
from posejudge.support.atomic import delete_files
from posejudge.support.data_folder import DataFolder, Document
from posejudge.turns.folder import Allowance

FILE_NAME = "preferences.json"
MOST_PROFILES = 200
#: An empty file, which even a full disk can take. It overrules the other until that is saved.
_OFF_MARK = "recording-off"
_LOST = "The players' profiles are lost, and so is the choice of whether to record turns."


class Profile(BaseModel):
    """For a child, or a stiff knee."""

    allowance: Allowance = Allowance()
    #: For a card that the player is dealt, the one that they hold in its place.
    swaps: Annotated[dict[str, str], Field(max_length=100)] = {}


class _Stored(BaseModel):
    version: int = 1
    recording: bool = True
    #: The choice was lost, and recording is off until the host makes it again.
    must_ask: bool = False
    #: Whether a recording has the microphone's sound.
    sound: bool = False
    profiles: dict[str, Profile] = {}


class Preferences:
    def __init__(self, folder: DataFolder) -> None:
        self._document = Document(folder, FILE_NAME, _Stored(), _LOST)
        self._off_mark = folder.path / _OFF_MARK
        #: Each is called once recording has been switched on or off.
        self.on_switch: list[Callable[[], None]] = []
        if self._off_mark.exists():
            self.set_recording(False)
        elif folder.copies_set_aside(FILE_NAME) and not (folder.path / FILE_NAME).exists():
            self._document.update(regardless=True, recording=False, must_ask=True)

    @property
    def recording(self) -> bool:
        return self._document.value.recording

    @property
    def sound(self) -> bool:
        return self._document.value.sound

    def set_sound(self, on: bool) -> None:
        self._document.update(regardless=not on, sound=on)

    @property
    def must_ask(self) -> bool:
        return self._document.value.must_ask

    @property
    def remembered(self) -> bool:
        """Whether the choice of recording will outlast a restart."""
        return self._document.saved or self.must_ask or self._off_mark.exists()

    @property
    def profiles(self) -> dict[str, Profile]:
        return self._document.value.profiles

    def profile(self, player: str) -> Profile:
        named = (one for name, one in self.profiles.items() if _same(name, player))
        return next(named, Profile())

    def set_recording(self, on: bool) -> None:
        """Off takes effect even if the disk is too full to remember it."""
        self._document.update(regardless=not on, recording=on, must_ask=False)
        if on:
            delete_files([self._off_mark])
        else:
            with suppress(OSError):
                if self._document.saved:
                    self._off_mark.unlink(missing_ok=True)
                else:
                    self._off_mark.touch()
        for listener in self.on_switch:
            listener()

    def set_profile(self, player: str, profile: Profile | None, book: Rulebook) -> None:
        (player,) = player_names([player])
        if profile:
            pairs = [(book.card(dealt), book.card(held)) for dealt, held in profile.swaps.items()]
            for dealt, held in pairs:
                problem = f"{dealt.name} can be swapped only for another card of its body part."
                require(dealt.part == held.part and dealt != held, "bad_swap", problem)
            profile = Profile(allowance=profile.allowance, swaps={a.id: b.id for a, b in pairs})

        def changed(stored: _Stored) -> _Stored:
            profiles = {
                name: one for name, one in stored.profiles.items() if not _same(name, player)
            }
            if profile:
                room = len(profiles) < MOST_PROFILES
                require(room, "too_many", f"There can be up to {MOST_PROFILES} profiles.")
                profiles[player] = profile
            return stored.model_copy(update={"profiles": profiles})

        self._document.change(changed)


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
