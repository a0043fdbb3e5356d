"""The guests' phones: the invitation, its room code, and whose each phone is."""

from __future__ import annotations

import hashlib
import secrets
import threading
import time
from collections import deque

from pydantic import BaseModel

from posejudge.errors import ServerError
from posejudge.games.moves import Refusal, player_names, require
from posejudge.party.sessions.notifier import ChangeNotifier
from posejudge.support.atomic import write_whole
from posejudge.support.data_folder import DataFolder
from posejudge.support.documents import read_document

FILE_NAME = "phones.json"
MOST_GUESTS = 24
#: Wrong codes in a minute, from one address and from all of them.
WRONG_CODES, ALL_WRONG_CODES = 5, 30
# With no vowels it spells no word, and has no I or O to misread.
_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 5
# An invitation outlasts a restart in the same night, but not the week until the next party.
_LASTS = 12 * 3600
_AWAY_AFTER = 15.0


class _Invitation(BaseModel):
    version: int = 1
    code: str
    port: int
    until: float
    #: By the SHA-256 of each phone's token.
    names: dict[str, str] = {}


class Guests:
    def __init__(self, folder: DataFolder, notifier: ChangeNotifier) -> None:
        self._path, self._notifier, self._lock = (
            folder.path / FILE_NAME,
            notifier,
            threading.RLock(),
        )
        self._heard: dict[str, float] = {}
        self._wrong: deque[tuple[float, str]] = deque(maxlen=ALL_WRONG_CODES)
        self._invitation: _Invitation | None = None
        if self._path.exists():
            stored = read_document(self._path, _Invitation, 1_000_000, ServerError)
            self._invitation = stored if stored.until > time.time() else None

    @property
    def code(self) -> str | None:
        return self._invitation.code if self._invitation else None

    @property
    def port(self) -> int | None:
        return self._invitation.port if self._invitation else None

    def present(self) -> dict[str, bool]:
        """Each guest, in the order of joining, and whether their phone has been heard of late."""
        names, now = self._invitation.names if self._invitation else {}, time.monotonic()
        return {name: self._heard.get(key, -1e9) > now - _AWAY_AFTER for key, name in names.items()}

    def invite(self, port: int) -> None:
        with self._lock:
            code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
            fresh = _Invitation(code=code, port=port, until=time.time() + _LASTS)
            self._save((self._invitation or fresh).model_copy(update={"port": port}))

    def dismiss(self) -> None:
        with self._lock:
            ended, self._invitation = self._invitation, None
            self._notifier.notify()
            if ended:
                over = ended.model_copy(update={"until": 0, "names": {}})
                write_whole(self._path, over.model_dump_json().encode())

    def check_code(self, typed: str, address: str) -> None:
        with self._lock:
            recent = [sender for when, sender in self._wrong if when > time.monotonic() - 60]
            patient = recent.count(address) < WRONG_CODES and len(recent) < ALL_WRONG_CODES
            require(patient, "too_many_tries", "Too many wrong codes. Try again in a minute.")
            tidy = "".join(letter for letter in typed.upper() if letter.isalnum())
            if not (self.code and secrets.compare_digest(tidy.encode(), self.code.encode())):
                self._wrong.append((time.monotonic(), address))
                raise Refusal("wrong_code", "That is not the code on the big screen.")

    def join(self, token: str, typed: str) -> None:
        """A phone makes up its own token, so it is still known if it misses the answer."""
        (name,), key = player_names([typed]), _key(token)
        with self._lock:
            others = {k: other for k, other in self._open().names.items() if k != key}
            taken = name.casefold() in map(str.casefold, others.values())
            advice = "Add an initial. If that is you, ask the host to free it under Phones."
            require(not taken, "name_taken", f"Another phone is {name}. {advice}")
            require(len(others) < MOST_GUESTS, "room_full", "The room is full.")
            self._heard[key] = time.monotonic()
            self._save(self._open().model_copy(update={"names": {**others, key: name}}))

    def remove(self, name: str) -> None:
        with self._lock:
            names = {key: one for key, one in self._open().names.items() if one != name}
            self._heard = {key: when for key, when in self._heard.items() if key in names}
            self._save(self._open().model_copy(update={"names": names}))

    def knows(self, token: str) -> bool:
        return self._invitation is not None and _key(token) in self._invitation.names

    def name_of(self, token: str) -> str:
        key, invitation = _key(token), self._invitation
        if invitation is None or key not in invitation.names:
            raise Refusal("not_joined", "Join with the code on the big screen.")
        self._heard[key] = time.monotonic()
        return invitation.names[key]

    def _open(self) -> _Invitation:
        if self._invitation is None:
            raise Refusal("not_invited", "The host has not invited phones.")
        return self._invitation

    def _save(self, invitation: _Invitation) -> None:
        write_whole(self._path, invitation.model_dump_json().encode())
        self._invitation = invitation
        self._notifier.notify()


def _key(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
