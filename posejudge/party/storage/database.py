"""An SQLite file that stays usable: if it is damaged or deleted, a new one takes its place."""

from __future__ import annotations

import json
import math
import sqlite3
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from posejudge.errors import OutputError, ServerError
from posejudge.support.atomic import write_whole
from posejudge.support.data_folder import DataFolder
from posejudge.support.reading import file_identity

_HEADER_BYTES, _WAL_HEADER_BYTES, _WAL_MAGIC = 100, 32, b"\x37\x7f\x06"
# A version beyond this is junk in the header, and no release of ours.
_LAST_VERSION = 999
# SQLite reports these as it does a full disk, and Python 3.10 gives no error code.
_SIGNS_OF_DAMAGE = "no such", "has no column", "unsupported file format", "Could not decode"
#: What reading a damaged file can raise.
FAULTS = sqlite3.Error, json.JSONDecodeError, UnicodeDecodeError

Answer = TypeVar("Answer")


@dataclass
class Rescue:
    """What is carried over into a new file."""

    #: By table.
    rows: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)
    whole: bool = False


class Database(ABC):
    """One connection writes and another reads, so a read never waits for a write."""

    def __init__(self, folder: DataFolder, name: str, version: int, schema: str) -> None:
        self._folder, self._path = folder, folder.path / name
        self._wal = folder.path / f"{name}-wal"
        self._version, self._schema = version, schema
        self._write_lock, self._read_lock = threading.RLock(), threading.Lock()
        self._connections: list[sqlite3.Connection] = []
        self._identity: object = None
        self._rescued, self._closed = Rescue(), False
        try:
            self._open_or_replace()
        except (OSError, *FAULTS) as error:
            self._disconnect()
            cause = getattr(error, "strerror", None) or error
            raise ServerError(
                f"{self._path} cannot be used ({cause}): try another --data"
            ) from None

    @abstractmethod
    def _rescue(self, db: sqlite3.Connection) -> Rescue:
        """Reads what matters, as far as it can be read."""

    def close(self) -> None:
        with self._write_lock, self._read_lock:
            self._closed = True
            self._disconnect()

    def _read(self, query: Callable[[sqlite3.Connection], Answer]) -> Answer:
        try:
            try:
                with self._read_lock:
                    reader = self._reader
                    return query(reader)
            except FAULTS as error:
                with self._write_lock:
                    if reader is self._reader:  # Or else another thread has seen to it.
                        self._recover_from(error)
                with self._read_lock:
                    return query(self._reader)
        except (OSError, *FAULTS) as error:
            raise ServerError(f"The game cannot be read from {self._path}: {error}.") from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._write_lock:
            try:
                self._follow_the_file()
                with self._writer:
                    self._writer.execute("BEGIN IMMEDIATE")
                    yield self._writer
            except (OSError, *FAULTS) as error:
                with suppress(OSError, *FAULTS):
                    self._recover_from(error)
                raise ServerError(f"The game cannot be saved in {self._path}: {error}.") from None

    def _follow_the_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and say nothing."""
        if self._closed:
            return
        self._folder.restore()
        if not self._connections or self._identity != self._files():
            with self._read_lock:
                if self._connections and not self._path.exists():
                    self._rescued = self._rescue(self._reader)
                self._disconnect()
                self._open_or_replace()

    def _recover_from(self, error: Exception) -> None:
        """Raises the error again if a new file would not help."""
        if self._closed or (self._connections and not _is_damage(error)):
            raise error
        if self._connections and self._identity == self._files():
            with self._read_lock:
                self._replace()
        else:
            self._follow_the_file()

    def _open_or_replace(self) -> None:
        try:
            self._open()
        except FAULTS as error:
            if not _is_damage(error):
                raise
            self._replace()

    def _replace(self) -> None:
        self._disconnect()
        rescued = Rescue()
        with suppress(*FAULTS):
            if self._path.stat().st_size >= _HEADER_BYTES:
                with closing(self._connect()) as damaged:
                    damaged.execute("PRAGMA writable_schema = ON")  # Reads a file that is cut off.
                    rescued = self._rescue(damaged)
        lost = "A game that is no longer shown could not be rescued, and must be started again."
        outcome = "The games in progress were rescued." if rescued.whole else lost
        self._folder.set_aside(self._path.name, f"{outcome} Replays are kept.", ("-wal", "-shm"))
        self._rescued = rescued
        self._open()

    def _open(self) -> None:
        is_new = not self._path.exists()
        log = _contents(self._wal)
        frames = _frames_committed(log, _contents(Path(f"{self._path}-shm")))
        if not is_new and self._path.stat().st_size < _HEADER_BYTES:
            raise sqlite3.DatabaseError("it is cut off")  # SQLite would take it for a new one.
        try:
            self._connections = [writer := self._connect()]
            version = 0 if is_new else self._check(writer, log, frames)
            writer.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
            if version < self._version:  # Otherwise nothing is written, as the disk may be full.
                self._lay_out(writer, self._rescued if is_new else Rescue())
            self._connections.append(reader := self._connect())
            reader.execute("PRAGMA query_only = ON")
        except BaseException:
            self._disconnect()
            if is_new:  # Half made, it would pass for a damaged one.
                with suppress(OSError):
                    self._path.unlink()
            raise
        self._writer, self._reader = writer, reader
        self._identity, self._rescued = self._files(), Rescue()

    def _lay_out(self, db: sqlite3.Connection, rescued: Rescue) -> None:
        db.executescript(f"BEGIN IMMEDIATE; {self._schema} PRAGMA user_version = {self._version};")
        for table, rows in rescued.rows.items():
            for row in rows:
                marks = ", ".join("?" * len(row))
                db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
        db.execute("COMMIT")

    def _check(self, db: sqlite3.Connection, log: bytes, frames: int) -> int:
        """Gives the file's version."""
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if self._version < version <= _LAST_VERSION:
            raise ServerError(f"{self._path} was saved by a newer posejudge: upgrade this one")
        (page,) = db.execute("PRAGMA page_size").fetchone()
        cut_off = not log and self._path.stat().st_size % page
        sound = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        if cut_off or not sound or not 0 <= version <= _LAST_VERSION:
            raise sqlite3.DatabaseError("it is damaged")
        # SQLite drops the damaged part of its log without a word, and then writes over it.
        junk = log and not log.startswith(_WAL_MAGIC)
        if junk or (frames and _frames_found(db) < frames):
            kept = self._folder.aside(self._wal.name)
            with suppress(OutputError):
                write_whole(kept, log)
            copy = f", and has been set aside as {kept.name}" if kept.exists() else ""
            self._folder.tell(f"{self._wal.name} was damaged{copy}. The last moves may be lost.")
        return int(version)

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)

    def _disconnect(self) -> None:
        while self._connections:
            self._connections.pop().close()

    def _files(self) -> object:
        return file_identity(self._path), file_identity(self._wal)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _SIGNS_OF_DAMAGE)
    return type(error) is sqlite3.DatabaseError or isinstance(error, ValueError)


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:  # On Windows, another program that has the file open locks a part of it.
        return b""


def _frames_found(db: sqlite3.Connection) -> float:
    try:
        ((busy, found, _),) = db.execute("PRAGMA wal_checkpoint").fetchall()
    except sqlite3.OperationalError:  # On a full disk there is no telling.
        return math.inf
    return math.inf if busy else int(found)


def _frames_committed(log: bytes, index: bytes) -> int:
    """How long the log was when its writer was killed, by the index that was left beside it.

    sqlite.org/walformat.html gives the offsets. After a power cut the index may be that of an
    earlier log, and then their salts differ.
    """
    of_this_log = len(log) < _WAL_HEADER_BYTES or index[32:40] == log[16:24]
    return int.from_bytes(index[16:20], sys.byteorder) if of_this_log else 0
