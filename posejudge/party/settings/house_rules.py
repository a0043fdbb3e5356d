"""The party's one rules file: where sliders, tuning and taught cards are saved."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from pathlib import Path

from posejudge.errors import RulesError
from posejudge.party.settings.taught_thresholds import ByCard, TaughtThresholds, Thresholds
from posejudge.rules.card import Card, Condition
from posejudge.rules.format.amend import KeyPath, amend
from posejudge.rules.format.files import MAX_BYTES, load_rules, rules_over_built_in
from posejudge.rules.format.layers import RulesData, overlay
from posejudge.rules.format.parse import build, read_tables
from posejudge.rules.rulebook import Rulebook, tidy_id
from posejudge.support.atomic import write_whole
from posejudge.support.reading import read_text

FILE_NAME = "rules.toml"
_DRAFT = "the change"


class HouseRules:
    """An edit by hand takes effect at once. While it has a mistake, the last rules stay."""

    def __init__(self, path: Path) -> None:
        self.path, self.built_in = path, load_rules()
        self._lock, self._taught = threading.RLock(), TaughtThresholds(path)
        self._book, self._text = self.built_in, ""
        self._stamp: object = None
        self._problem: str | None = None

    @property
    def book(self) -> Rulebook:
        self._refresh()
        return self._book

    @property
    def problem(self) -> str | None:
        self._refresh()
        return self._problem

    @property
    def text(self) -> str:
        self._refresh()
        return self._text or amend("", {})

    def drafted(self, changes: RulesData | None) -> Rulebook:
        """The rules as they would be, with nothing saved."""
        return build([("", self.book.tables), (_DRAFT, changes)]) if changes else self.book

    def without(self, key: str | None) -> Rulebook:
        return rules_over_built_in(str(self.path), self._text_without(key))

    def save(
        self, changes: RulesData, removals: Iterable[KeyPath] = (), replacing: str | None = None
    ) -> None:
        """`replacing` is one of `own_cards`, which is taken out first."""
        with self._lock:
            if self.problem:
                raise RulesError(f"Nothing was saved. Mend this first: {self.problem}")
            try:
                text = amend(self._text_without(replacing), changes, removals)
                content = text.encode()
            except (ValueError, TypeError, RecursionError):
                raise RulesError("That change cannot be written as TOML.") from None
            if len(content) > MAX_BYTES:
                raise RulesError(f"{self.path} would be over {MAX_BYTES // 1_000_000} MB")
            book = rules_over_built_in(_DRAFT, text)
            moved = self._moved_in(book, replacing)
            # Nothing is forgotten until the rules are safely written.
            self._taught.write(self._taught.read() | moved)
            write_whole(self.path, content)
            self._taught.write(moved)
            self._refresh()

    def own_cards(self) -> dict[str, list[str]]:
        """Each table of the file that makes new cards, with their ids."""
        tables, found = self._tables().get("cards", {}), {}
        for key, table in tables.items():
            ids = [*overlay({}, {"cards": {key: table}})["cards"]]
            if "part" in table and not any(map(self._is_built_in, ids)):
                found[key] = ids
        return found

    def _is_built_in(self, card: str) -> bool:
        """One that came in a later release gives way to a whole card of the host's own."""
        table = self.built_in.tables["cards"].get(card)
        return bool(table and not table.get("gives_way"))

    def as_taught(self) -> ByCard:
        """The thresholds of the file's own cards, before any slider moved them."""
        with self._lock:
            kept, tables, found = self._taught.read(), self._tables().get("cards", {}), {}
            for key, ids in self.own_cards().items():
                # A table for both sides is never written over: a slider adds one for each side.
                written = overlay({}, {"cards": {key: tables[key]}})["cards"]
                for card in ids:
                    found[card] = {
                        one.name: _first(one, written[card], kept.get(card, {}))
                        for one in self.book.cards[card].conditions
                    }
            return found

    def reset(self) -> None:
        """Back to the built-in or taught thresholds and grace times. New cards stay."""
        with self._lock:
            tables = self._tables()
            removals: list[KeyPath] = [
                ("presets", name, "grace")
                for name in tables.get("presets", {})
                if tidy_id(name) in self.built_in.presets
            ]
            for key, table in tables.get("cards", {}).items():
                card = next(iter(overlay({}, {"cards": {key: table}})["cards"]))
                for name in self._only_moved(card).intersection(table.get("conditions", {})):
                    removals += [("cards", key, "conditions", name, n) for n in ("enter", "stay")]
            taught = {
                card: {"conditions": moved}
                for card, first in self.as_taught().items()
                if (moved := _back_to(first, self.book.cards[card]))
            }
            self.save({"cards": taught} if taught else {}, removals)

    def _moved_in(self, book: Rulebook, replacing: str | None) -> ByCard:
        """What to remember of `as_taught` once the rules are `book`."""
        replaced = self.own_cards().get(replacing or "", [])
        return {
            card: {name: first[name] for name in moved}
            for card, first in self.as_taught().items()
            if card in book.cards and card not in replaced
            if (moved := _back_to(first, book.cards[card]))
        }

    def _only_moved(self, card: str) -> set[str]:
        """The conditions that still measure what the built-in ones do."""
        if card not in self.built_in.cards:
            return set()
        own, built_in = (
            {(one.name, one.measure, one.points, one.want) for one in book.cards[card].conditions}
            for book in (self.book, self.built_in)
        )
        return {name for name, *_ in own & built_in}

    def _text_without(self, key: str | None) -> str:
        """The card goes, and so do its thresholds for one side, and other cards' mentions of it."""
        ids = self.own_cards().get(key) if key else None
        if not key or not ids:
            return self.text
        names = {tidy_id(key), *ids}
        mentions = {}
        for other, table in self._tables()["cards"].items():
            clashes = table.get("clashes", [])
            kept = [
                one for one in clashes if tidy_id(one).replace("{other}", "{side}") not in names
            ]
            if kept != clashes and tidy_id(other) not in names:
                mentions[other] = {"clashes": kept}
        removals = [("cards", name) for name in names]
        return amend(self.text, {"cards": mentions} if mentions else {}, removals)

    def _tables(self) -> RulesData:
        return read_tables(str(self.path), self.text)

    def _refresh(self) -> None:
        with self._lock:
            try:
                facts = self.path.stat()
                stamp = facts.st_mtime_ns, facts.st_size, facts.st_ino
            except OSError:
                stamp = None
            if stamp == self._stamp:
                return
            self._stamp, self._problem = stamp, None
            try:
                text = read_text(self.path, MAX_BYTES, RulesError) if stamp else ""
                self._book, self._text = rules_over_built_in(str(self.path), text), text
            except RulesError as error:
                self._problem = str(error)


def _first(condition: Condition, table: RulesData, kept: dict[str, Thresholds]) -> Thresholds:
    now = Thresholds.now(condition)
    if condition.name in kept and kept[condition.name].of == now.of:
        return kept[condition.name]
    written = table.get("conditions", {}).get(condition.name, {})
    same = (written.get("measure"), written.get("want")) == (condition.measure, condition.want)
    if same and all(type(written.get(key)) in (int, float) for key in ("enter", "stay")):
        return Thresholds(of=now.of, enter=written["enter"], stay=written["stay"])
    return now


def _back_to(first: dict[str, Thresholds], card: Card) -> RulesData:
    """The first thresholds of those conditions that have moved from them."""
    now = {one.name: Thresholds.now(one) for one in card.conditions}
    return {
        name: then.model_dump(exclude={"of"})
        for name, then in first.items()
        if name in now and now[name].of == then.of and now[name] != then
    }
