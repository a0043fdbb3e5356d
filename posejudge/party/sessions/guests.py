"""The guests' phones: the invitation, its room code, and whose each phone is."""

from __future__ import annotations

import hashlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Collection
from typing import Any

from pydantic import BaseModel

from posejudge.games.moves import Refusal, require, same_name
from posejudge.party.sessions.notifier import ChangeNotifier
from posejudge.support.data_folder import DataFolder, Document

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
    version: int = 2
    code: str = ""
    port: int | None = None
    until: float = 0
    #: By the SHA-256 of each phone's token.
    names: dict[str, str] = {}
    #: By name: games that began without this phone, and whose seat the host has yet to give it.
    waiting: dict[str, list[int]] = {}
    #: The key in `names` of the phone that is the host's remote.
    remote: str | None = None


class Guests:
    def __init__(self, folder: DataFolder, notifier: ChangeNotifier) -> None:
        self._notifier, self._lock = notifier, threading.RLock()
        #: The secret in the remote's QR code, until it has been used.
        self.remote_offer: str | None = None
        #: The keys of phones that cannot get through any more. Another may take the owner's name.
        self.stranded: Collection[str] = ()
        self._heard: dict[str, float] = {}
        self._wrong: deque[tuple[float, str]] = deque(maxlen=ALL_WRONG_CODES)
        lost = "The room code is lost, so invite the phones again."
        self._file = Document(folder, FILE_NAME, _Invitation(), lost)
        if self._file.value.until <= time.time():
            self._file.value = _Invitation()

    @property
    def code(self) -> str | None:
        return self._file.value.code or None

    @property
    def port(self) -> int | None:
        return self._file.value.port

    def present(self) -> dict[str, bool]:
        """Each guest, in the order of joining, and whether their phone has been heard of late."""
        names, now = self._file.value.names, time.monotonic()
        return {name: self._heard.get(key, -1e9) > now - _AWAY_AFTER for key, name in names.items()}

    def phones(self) -> dict[str, str]:
        """By `phone_key`, the owner of each."""
        return self._file.value.names

    def seated_phones(self) -> dict[str, str]:
        """By `phone_key`, the owner of each phone that is not waiting for the host's word."""
        invitation = self._file.value
        return {
            key: name for key, name in invitation.names.items() if name not in invitation.waiting
        }

    def waiting_for(self, game: int) -> list[str]:
        return [name for name, games in self._file.value.waiting.items() if game in games]

    @property
    def remote(self) -> str | None:
        """Whose phone it is."""
        return self._file.value.names.get(self._file.value.remote or "")

    def offer_remote(self) -> None:
        with self._lock:
            require(self.code, "not_invited", "Invite phones first.")
            self.remote_offer = secrets.token_urlsafe(16)
            self._notifier.notify()

    def take_remote_back(self) -> None:
        with self._lock:
            self.remote_offer = None
            self._save(regardless=True, remote=None)

    def claim_remote(self, token: str, secret: str) -> None:
        with self._lock:
            self.name_of(token)
            if phone_key(token) == self._file.value.remote:
                return  # It missed the answer.
            good = self.remote_offer and secrets.compare_digest(
                phone_key(secret), phone_key(self.remote_offer)
            )
            require(good, "not_the_remote", "That code for the remote has been used or withdrawn.")
            self.remote_offer = None
            self._save(regardless=True, remote=phone_key(token))

    def require_remote(self, token: str) -> str:
        name = self.name_of(token)
        is_it = phone_key(token) == self._file.value.remote
        require(is_it, "not_the_remote", "Only the host's remote can do that.")
        return name

    def invite(self, port: int) -> None:
        with self._lock:
            if self.code:
                return self._save(port=port)
            code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
            self._save(code=code, port=port, until=time.time() + _LASTS)

    def dismiss(self) -> None:
        with self._lock:
            self.remote_offer = None
            if self.code:
                self._file.change(lambda old: _Invitation(port=old.port), regardless=True)
                self._notifier.notify()

    def check_code(self, typed: str, address: str) -> None:
        with self._lock:
            recent = [sender for when, sender in self._wrong if when > time.monotonic() - 60]
            patient = recent.count(address) < WRONG_CODES and len(recent) < ALL_WRONG_CODES
            require(patient, "too_many_tries", "Too many wrong codes. Try again in a minute.")
            tidy = "".join(letter for letter in typed.upper() if letter.isalnum())
            if not (self.code and secrets.compare_digest(tidy.encode(), self.code.encode())):
                self._wrong.append((time.monotonic(), address))
                raise Refusal("wrong_code", "That is not the code on the big screen.")

    def join(self, token: str, name: str, unfinished: Collection[int] = ()) -> None:
        """A phone makes up its own token, so it is still known if it misses the answer.

        A seat in one of these `unfinished` games has secrets, so the host must agree to it.
        """
        key = phone_key(token)
        with self._lock:
            require(self.code, "not_invited", "The host has not invited phones.")
            gone = {key, *(k for k in self.stranded if same_name(self.phones().get(k, ""), name))}
            others = {k: other for k, other in self.phones().items() if k not in gone}
            taken = name.casefold() in map(str.casefold, others.values())
            advice = "Add an initial. If that is you, ask the host to free it under Phones."
            require(not taken, "name_taken", f"Another phone is {name}. {advice}")
            require(len(others) < MOST_GUESTS, "room_full", "The room is full.")
            self._heard[key] = time.monotonic()
            waiting = {**self._file.value.waiting, name: [*unfinished]}
            self._save(names={**others, key: name}, waiting=waiting)

    def let_in(self, name: str, game: int) -> None:
        with self._lock:
            waiting = self._file.value.waiting
            games = [other for other in waiting.get(name, []) if other != game]
            self._save(waiting={**waiting, name: games})

    def rename(self, name: str, new: str, unfinished: Collection[int]) -> None:
        with self._lock:
            names = self._file.value.names
            if any(same_name(one, name) for one in names.values()):
                renamed = {key: new if same_name(one, name) else one for key, one in names.items()}
                self._save(names=renamed, waiting={**self._file.value.waiting, new: [*unfinished]})

    def remove(self, name: str) -> None:
        with self._lock:
            names = {
                k: one for k, one in self._file.value.names.items() if not same_name(one, name)
            }
            self._heard = {key: when for key, when in self._heard.items() if key in names}
            if names != self._file.value.names:
                self._save(regardless=True, names=names)

    def knows(self, token: str) -> bool:
        return phone_key(token) in self._file.value.names

    def name_of(self, token: str) -> str:
        key, names = phone_key(token), self._file.value.names
        if key not in names:
            over = "The host has sent the phones away. Thanks for playing!"
            raise Refusal("not_joined", "This phone has no seat now." if self.code else over)
        self._heard[key] = time.monotonic()
        return names[key]

    def _save(self, regardless: bool = False, **fields: Any) -> None:
        new = self._file.value.model_copy(update=fields)
        waiting = {
            n: games for n, games in new.waiting.items() if games and n in new.names.values()
        }
        remote = new.remote if new.remote in new.names else None
        new = new.model_copy(
            update={"waiting": waiting, "remote": remote, "version": _Invitation().version}
        )
        self._file.change(lambda _: new, regardless)
        self._notifier.notify()


def phone_key(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
