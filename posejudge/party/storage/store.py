"""Saved games, in SQLite. A step is on the disk before the call that adds it returns."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from posejudge.errors import ServerError
from posejudge.games.moves import Refusal, require
from posejudge.party.storage.call_pictures import PictureCache
from posejudge.party.storage.database import FAULTS, Database, Rescue
from posejudge.support.data_folder import DataFolder

FORMAT_VERSION = 2
FILE_NAME = "games.sqlite"
_IN_PROGRESS = "SELECT max(id) FROM games GROUP BY kind"
_SCHEMA = """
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
-- Version 2 adds this: what is known of a turn that is no move, and so outlasts an undo.
CREATE TABLE IF NOT EXISTS notes (
    game INTEGER NOT NULL, turn INTEGER NOT NULL, notes TEXT NOT NULL, PRIMARY KEY (game, turn)
);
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
    #: False for a player who is not to be recorded.
    may_be_saved: bool = True


@dataclass(frozen=True)
class Notes:
    turn: int
    text: str


class Store(Database):
    """Each method is one short transaction."""

    def __init__(self, folder: DataFolder, recording: Callable[[], bool]) -> None:
        """Pictures reach the disk only while `recording` says so."""
        super().__init__(folder, FILE_NAME, FORMAT_VERSION, _SCHEMA)
        self.pictures = PictureCache(folder.path, recording)
        with suppress(ServerError):  # It is tried again when a turn is deleted.
            self._move_pictures_out(keep=True)

    def latest(self, kind: str) -> Saved | None:
        def query(db: sqlite3.Connection) -> Saved | None:
            row = db.execute("SELECT max(id) FROM games WHERE kind = ?", [kind]).fetchone()
            return _last_step(db, row[0])

        return self._read(query)

    def last_played(self, kinds: Collection[str]) -> str | None:
        rows = self._rows(
            "SELECT kind FROM games JOIN steps ON game = games.id"
            " GROUP BY kind ORDER BY max(steps.id) DESC"
        )
        return next((kind for (kind,) in rows if kind in kinds), None)

    def picture(self, game: int, turn: int, card: str) -> bytes | None:
        return self.pictures.get(game, turn, card)

    def delete_pictures(self, turns: set[tuple[int, int]], everything: bool) -> None:
        """`turns` are pairs of a game and a turn."""
        self.pictures.delete(turns, everything)
        self._move_pictures_out(keep=False)

    def notes(self, game: int, turn: int) -> str | None:
        rows = self._rows("SELECT notes FROM notes WHERE game = ? AND turn = ?", game, turn)
        return rows[0][0] if rows else None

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
            others = {other for (other,) in db.execute(_IN_PROGRESS)} - {game}
            saved = _insert_step(db, Saved(game, revision, settings, None, state, None))
        self.pictures.drop(lambda of_game, _: of_game not in others)
        return saved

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
            step = Saved(saved.game, saved.revision + 1, saved.settings, {**move}, state, report)
            _insert_step(db, step)
        if pictures:
            self.pictures.keep(saved.game, pictures.turn, pictures.jpegs, pictures.may_be_saved)
        return step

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

    def _rows(self, sql: str, *values: object) -> list[Any]:
        return self._read(lambda db: db.execute(sql, values).fetchall())

    def _rescue(self, db: sqlite3.Connection) -> Rescue:
        """Each game in progress, whole or not at all. No page shows the games before them."""
        rescue = Rescue({"games": [], "steps": [], "notes": []})
        with suppress(*FAULTS):
            games = db.execute(f"SELECT * FROM games WHERE id IN ({_IN_PROGRESS})").fetchall()
            for game in games:
                with suppress(*FAULTS, TypeError, ValueError):
                    rescue.rows["steps"] += _sound_steps(db, game)
                    rescue.rows["games"].append(game)
                    notes = db.execute("SELECT * FROM notes NOT INDEXED WHERE game = ?", game[:1])
                    rescue.rows["notes"] += notes.fetchall()
            rescue.whole = 0 < len(games) == len(rescue.rows["games"])
        return rescue

    def _move_pictures_out(self, keep: bool) -> None:
        """Version 1 had them in a table, and deleted ones linger in its free pages and its log."""
        if not self._rows("SELECT 1 FROM sqlite_master WHERE name = 'pictures'"):
            return
        turns: dict[tuple[int, int], dict[str, bytes]] = {}
        try:
            with self._write_lock:
                db = self._writer
                for game, turn, card, jpeg in db.execute("SELECT * FROM pictures") if keep else ():
                    turns.setdefault((game, turn), {})[card] = jpeg
                for (game, turn), jpegs in turns.items():
                    self.pictures.keep(game, turn, jpegs)
                db.executescript("DELETE FROM pictures; VACUUM;")
                ((busy, *_),) = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                if busy:
                    raise sqlite3.OperationalError("another program has it open")
                db.execute("DROP TABLE pictures")  # Last, as the sign that all this is done.
        except FAULTS as error:
            raise ServerError(f"Pictures cannot be deleted from {self._path}: {error}.") from None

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


def _sound_steps(db: sqlite3.Connection, game: tuple[Any, ...]) -> list[Any]:
    """Raises if any is not. The index is passed by, since it may be what is damaged."""
    number, _, settings, _, _ = game
    steps = db.execute("SELECT * FROM steps NOT INDEXED WHERE game = ?", [number]).fetchall()
    if not steps:
        raise ValueError("a game has a step from its start")
    for text in settings, *(text for step in steps for text in step[2:]):
        json.loads(text)
    return steps
