"""Saved games, in SQLite. A step is on the disk before the call that adds it returns."""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from posejudge.errors import ServerError

FORMAT_VERSION = 1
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


class Store:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / FILE_NAME, threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise ServerError(f"{self._path} was saved by a newer posejudge: upgrade this one")
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;" + _SCHEMA
            )
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise ServerError(
                f"{self._path} cannot be used ({cause}): try another --data"
            ) from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and one at a time, even between two servers on one folder."""
        with self._lock:
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    yield
            except sqlite3.Error as error:
                raise ServerError(f"The game cannot be saved in {self._path}: {error}.") from None

    def latest(self, kind: str) -> Saved | None:
        row = self._db.execute(
            "SELECT games.id, revision, settings, move, state, report FROM games JOIN steps"
            " ON game = games.id WHERE games.id = (SELECT max(id) FROM games WHERE kind = ?)"
            " ORDER BY steps.id DESC LIMIT 1",
            [kind],
        ).fetchone()
        if row is None:
            return None
        game, revision, settings, move, state, report = row
        return Saved(
            game, revision, json.loads(settings), json.loads(move), state, json.loads(report)
        )

    def last_played(self, kinds: Collection[str]) -> str | None:
        rows = self._db.execute(
            "SELECT kind FROM games JOIN steps ON game = games.id"
            " GROUP BY kind ORDER BY max(steps.id) DESC"
        )
        return next((kind for (kind,) in rows.fetchall() if kind in kinds), None)

    def begin(self, kind: str, settings: Mapping[str, Any], state: str) -> None:
        game = self._db.execute(
            "INSERT INTO games (kind, settings, revision)"
            " SELECT ?, ?, coalesce(max(revision), 0) FROM games",
            [kind, json.dumps(settings)],
        ).lastrowid
        assert game is not None
        self._db.execute(
            "DELETE FROM pictures WHERE game IN (SELECT id FROM games WHERE kind = ?)", [kind]
        )
        self.add_step(game, None, state, None)

    def add_step(
        self, game: int, move: Mapping[str, Any] | None, state: str, report: object
    ) -> None:
        self._db.execute(
            "INSERT INTO steps (game, move, state, report) VALUES (?, ?, ?, ?)",
            [game, json.dumps(move), state, json.dumps(report)],
        )
        self._revise(game)

    def drop_step(self, game: int) -> None:
        self._db.execute(
            "DELETE FROM steps WHERE id = (SELECT max(id) FROM steps WHERE game = ?)", [game]
        )
        self._revise(game)

    def change_settings(self, game: int, settings: Mapping[str, Any]) -> None:
        self._db.execute("UPDATE games SET settings = ? WHERE id = ?", [json.dumps(settings), game])
        self._revise(game)

    def keep_pictures(self, game: int, turn: int, pictures: Mapping[str, bytes]) -> None:
        """They are there to settle a verdict, so only the last few turns' are kept."""
        self._db.execute(
            "DELETE FROM pictures WHERE game = ? AND (turn = ? OR turn <= ?)",
            [game, turn, turn - _PICTURED_TURNS],
        )
        rows = [(game, turn, card, jpeg) for card, jpeg in pictures.items()]
        self._db.executemany("INSERT INTO pictures VALUES (?, ?, ?, ?)", rows)

    def picture(self, game: int, turn: int, card: str) -> bytes | None:
        row = self._db.execute(
            "SELECT jpeg FROM pictures WHERE game = ? AND turn = ? AND card = ?", [game, turn, card]
        ).fetchone()
        return row[0] if row else None

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _revise(self, game: int) -> None:
        self._db.execute("UPDATE games SET revision = revision + 1 WHERE id = ?", [game])
