"""The host's word on a saved turn: rulings on its calls, and the labels that they become."""

from __future__ import annotations

import json
from collections.abc import Collection

from posejudge.errors import CardError, LabelsError, OutputError
from posejudge.evaluation import labels as labelling
from posejudge.evaluation.marking import implied, painted
from posejudge.referee.verdict import State, Stretch
from posejudge.referee.whole import judge_tracked
from posejudge.support.atomic import retry_if_open, write_whole
from posejudge.support.reading import read_text
from posejudge.turns import folder
from posejudge.turns.folder import Ruling
from posejudge.turns.reading import SavedTurn, read_rulings


class Review:
    """Times are the turn's own. Nothing is written until `save`."""

    def __init__(self, turn: SavedTurn) -> None:
        self._turn, self._book = turn, turn.rules()
        self.rulings = read_rulings(turn.path)
        self.labels = self._read_labels()

    def rule(self, card: str, ruling: Ruling | None) -> None:
        """Give a ruling, in place of any earlier one and of the labels that it implied."""
        for start, end, _ in self._implied(card):
            self.mark(card, start, end, None)
        self.rulings.cards.pop(card, None)
        if ruling:
            self.rulings.cards[card] = ruling
        for start, end, state in self._implied(card):
            self.mark(card, start, end, state)

    def settle(self, discarded: Collection[str], end: float | None) -> None:
        """Take the verdict screen's outcome. Only a call that was overturned there is evidence."""
        calls = self._turn.summary.verdict.cards if self._turn.summary.verdict else {}
        reviewed = {card: one for card, one in self.rulings.cards.items() if one.reviewed}
        for card in calls:
            self.rule(card, None)
        self.rulings.end = end
        for card, call in calls.items():
            called = call.at is not None and (end is None or call.at < end)
            lost = card in discarded
            ruling = Ruling(verdict="dropped" if lost else "kept", reviewed=lost != called)
            agrees = card in reviewed and reviewed[card].verdict == ruling.verdict
            self.rule(card, reviewed[card] if agrees else ruling)

    def mark(self, card: str, start: float, end: float, state: State | None) -> None:
        self._require(card)
        start, end = max(start, self._turn.start), min(end, self._turn.seen().end)
        if start < end:
            self.labels[card] = painted(self.labels.get(card, []), start, end, state)

    def save(self) -> None:
        path, zero = self._turn.path, self._turn.start
        write_whole(path / folder.RULINGS, self.rulings.model_dump_json().encode())
        labels = {
            card: [[round(a - zero, 3), round(b - zero, 3), state] for a, b, state in stretches]
            for card, stretches in self.labels.items()
            if stretches
        }
        line = {"version": labelling.FORMAT_VERSION, "file": folder.VIDEO, "labels": labels}
        if labels:
            write_whole(path / folder.LABELS, f"{json.dumps(line)}\n".encode())
            return
        try:
            retry_if_open((path / folder.LABELS).unlink, missing_ok=True)
        except OSError as error:
            raise OutputError.of(path / folder.LABELS, error) from None

    def _require(self, card: str) -> None:
        if card not in self._turn.cards:
            raise CardError(f'the card "{card[:80]}" was not judged in this turn')

    def _implied(self, card: str) -> list[Stretch]:
        self._require(card)
        ruling = self.rulings.cards.get(card)
        if ruling is None or not ruling.reviewed:
            return []
        seen, rule = self._turn.seen(), self._book.card(card)
        call = judge_tracked(seen, [rule], self._turn.strictness(self._book)).cards[rule.id]
        end = seen.end if self.rulings.end is None else self.rulings.end
        return implied(call, ruling.verdict == "dropped", ruling.at, seen.stops, end)

    def _read_labels(self) -> dict[str, list[Stretch]]:
        path, zero = self._turn.path / folder.LABELS, self._turn.start
        if not path.exists():
            return {}
        text = read_text(path, labelling.MAX_BYTES, LabelsError)
        found: dict[str, list[Stretch]] = {}
        for item in labelling.parse_labels(str(path), text, self._book) if text.strip() else []:
            for card, label in item.labels.items():
                if item.file != folder.VIDEO or isinstance(label, str):
                    raise LabelsError(f"{path} may have only stretches of {folder.VIDEO}")
                found.setdefault(card, []).extend(
                    Stretch(a + zero, b + zero, state) for a, b, state in label
                )
        return found
