"""Saved games, in SQLite. A step is on the disk before the call that adds it returns."""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from posejudge.errors import ServerError
from posejudge.games.moves import Refusal, require

FORMAT_VERSION = 2
FILE_NAME = "games.sqlite"
_PICTURED_TURNS = 3
_SCHEMA = f"""
BEGIN IMMEDIATE;
-- `revision` rises with every move and every undo, and goes on rising in the next game.
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, settings TEXT NOT NULL, revision INTEGER NOT NULL,
    began TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
-- `state` is the whole game after `move`, and `report` the referee's, in a verdict.
CREATE TABLE IF NOT EXISTS steps (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games, move TEXT NOT NULL,
    state TEXT NOT NULL, report TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS steps_of_game ON steps (game, id);
CREATE TABLE IF NOT EXISTS pictures (
    game INTEGER NOT NULL, turn INTEGER NOT NULL, card TEXT NOT NULL, jpeg BLOB NOT NULL,
    PRIMARY KEY (game, turn, card)
);
-- Version 2 adds this: what is known of a turn that is no move, and so outlasts an undo.
CREATE TABLE IF NOT EXISTS notes (
    game INTEGER NOT NULL, turn INTEGER NOT NULL, notes TEXT NOT NULL, PRIMARY KEY (game, turn)
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Saved:
    """A game, as of its last step."""

    game: int
    revision: int
    settings: dict[str, Any]
    #: None before the first move.
    move: dict[str, Any] | None
    state: str
    report: dict[str, Any] | None


@dataclass(frozen=True)
class CallPictures:
    turn: int
    #: By card.
    jpegs: Mapping[str, bytes]


@dataclass(frozen=True)
class Notes:
    turn: int
    text: str


class Store:
    """Each method is one short transaction. A read never waits for a write."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._write_lock, self._read_lock = threading.Lock(), threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._writer = self._connect()
            (version,) = self._writer.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise ServerError(f"{self._path} was saved by a newer posejudge: upgrade this one")
            self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;" + _SCHEMA
            )
            self._reader = self._connect()
            self._reader.execute("PRAGMA query_only = ON")
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise ServerError(
                f"{self._path} cannot be used ({cause}): try another --data"
            ) from None

    def latest(self, kind: str) -> Saved | None:
        with self._reading() as db:
            row = db.execute("SELECT max(id) FROM games WHERE kind = ?", [kind]).fetchone()
            return _last_step(db, row[0])

    def last_played(self, kinds: Collection[str]) -> str | None:
        with self._reading() as db:
            rows = db.execute(
                "SELECT kind FROM games JOIN steps ON game = games.id"
                " GROUP BY kind ORDER BY max(steps.id) DESC"
            )
            return next((kind for (kind,) in rows.fetchall() if kind in kinds), None)

    def picture(self, game: int, turn: int, card: str) -> bytes | None:
        with self._reading() as db:
            row = db.execute(
                "SELECT jpeg FROM pictures WHERE game = ? AND turn = ? AND card = ?",
                [game, turn, card],
            ).fetchone()
        return row[0] if row else None

    def notes(self, game: int, turn: int) -> str | None:
        with self._reading() as db:
            row = db.execute(
                "SELECT notes FROM notes WHERE game = ? AND turn = ?", [game, turn]
            ).fetchone()
        return row[0] if row else None

    def keep_notes(self, saved: Saved, notes: Notes, revise: bool = True) -> Saved:
        """Unless told not to `revise`, this makes a move on the view before it stale."""
        with self._revising(saved) if revise else self._writing() as db:
            _keep_notes(db, saved.game, notes)
        return replace(saved, revision=saved.revision + revise)

    def begin(self, kind: str, settings: dict[str, Any], state: str) -> Saved:
        with self._writing() as db:
            (revision,) = db.execute("SELECT coalesce(max(revision), 0) + 1 FROM games").fetchone()
            game = db.execute(
                "INSERT INTO games (kind, settings, revision) VALUES (?, ?, ?)",
                [kind, json.dumps(settings), revision],
            ).lastrowid
            assert game is not None
            db.execute(
                "DELETE FROM pictures WHERE game IN (SELECT id FROM games WHERE kind = ?)", [kind]
            )
            return _insert_step(db, Saved(game, revision, settings, None, state, None))

    def add_step(
        self,
        saved: Saved,
        move: Mapping[str, Any],
        state: str,
        report: dict[str, Any] | None = None,
        pictures: CallPictures | None = None,
        notes: Notes | None = None,
    ) -> Saved:
        with self._revising(saved) as db:
            if notes:
                _keep_notes(db, saved.game, notes)
            if pictures:
                _keep_pictures(db, saved.game, pictures)
            step = Saved(saved.game, saved.revision + 1, saved.settings, {**move}, state, report)
            return _insert_step(db, step)

    def undo(self, saved: Saved, past: Collection[str]) -> Saved:
        """Drop the last step that is not a move of the types in `past`, and all after it."""
        with self._revising(saved) as db:
            while True:
                dropped = saved.move
                db.execute(
                    "DELETE FROM steps WHERE id = (SELECT max(id) FROM steps WHERE game = ?)",
                    [saved.game],
                )
                earlier = _last_step(db, saved.game)
                if earlier is None:
                    raise Refusal("cannot_undo", "That step cannot be undone.")
                saved = earlier
                if not dropped or dropped["type"] not in past:
                    return saved

    def change_settings(self, saved: Saved, settings: dict[str, Any]) -> Saved:
        with self._revising(saved) as db:
            db.execute(
                "UPDATE games SET settings = ? WHERE id = ?", [json.dumps(settings), saved.game]
            )
        return replace(saved, revision=saved.revision + 1, settings=settings)

    def close(self) -> None:
        with self._read_lock, self._write_lock:
            self._reader.close()
            self._writer.close()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._read_lock:
                yield self._reader
        except sqlite3.Error as error:
            raise ServerError(f"The game cannot be read from {self._path}: {error}.") from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._write_lock, self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
        except sqlite3.Error as error:
            raise ServerError(f"The game cannot be saved in {self._path}: {error}.") from None

    @contextmanager
    def _revising(self, saved: Saved) -> Iterator[sqlite3.Connection]:
        """A change to the game as it was read. It is refused if anything has changed it since."""
        with self._writing() as db:
            revised = db.execute(
                "UPDATE games SET revision = revision + 1 WHERE id = ? AND revision = ?",
                [saved.game, saved.revision],
            )
            require_fresh(revised.rowcount == 1)
            yield db


def require_fresh(fresh: bool) -> None:
    require(fresh, "stale", "The game has moved on since this page was drawn.")


def _last_step(db: sqlite3.Connection, game: int | None) -> Saved | None:
    row = db.execute(
        "SELECT revision, settings, move, state, report FROM games JOIN steps ON game = games.id"
        " WHERE game = ? ORDER BY steps.id DESC LIMIT 1",
        [game],
    ).fetchone()
    if row is None or game is None:
        return None
    revision, settings, move, state, report = row
    return Saved(game, revision, json.loads(settings), json.loads(move), state, json.loads(report))


def _insert_step(db: sqlite3.Connection, step: Saved) -> Saved:
    db.execute(
        "INSERT INTO steps (game, move, state, report) VALUES (?, ?, ?, ?)",
        [step.game, json.dumps(step.move), step.state, json.dumps(step.report)],
    )
    return step


def _keep_notes(db: sqlite3.Connection, game: int, notes: Notes) -> None:
    db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", [game, notes.turn, notes.text])


def _keep_pictures(db: sqlite3.Connection, game: int, pictures: CallPictures) -> None:
    """They are there to settle a verdict, so only the last few turns' are kept."""
    db.execute(
        "DELETE FROM pictures WHERE game = ? AND (turn = ? OR turn <= ?)",
        [game, pictures.turn, pictures.turn - _PICTURED_TURNS],
    )
    rows = [(game, pictures.turn, card, jpeg) for card, jpeg in pictures.jpegs.items()]
    db.executemany("INSERT INTO pictures VALUES (?, ?, ?, ?)", rows)
