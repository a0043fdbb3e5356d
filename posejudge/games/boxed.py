"""For a table that plays with the box: only who holds which positions, and who is miming."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from posejudge.games.moves import (
    Move,
    one_of,
    player_names,
    require,
    rule_for,
    seat,
    some_of,
    words,
)
from posejudge.games.positions import Position, Positions, put_in_play, resting_cards
from posejudge.pose import PARTS

MOST_PLAYERS, MOST_POSITIONS, LONGEST_CARD_NAME = 12, 600, 40


@dataclass
class Holder:
    name: str
    cards: list[str] = field(default_factory=list)


@dataclass
class Boxed:
    positions: dict[str, Position]
    players: list[Holder] = field(default_factory=list)
    phase: Literal["table", "ready", "mime", "guess", "verdict"] = "table"
    turn: int = 0
    gorilla: int | None = None
    resting: list[str] = field(default_factory=list)
    #: What the last Gorilla has to put on the discard pile.
    discarded: list[str] | None = None

    @property
    def cards_in_turn(self) -> list[str]:
        assert self.gorilla is not None
        return self.players[self.gorilla].cards


def _add_player(table: Boxed, move: Move) -> None:
    room = len(table.players) < MOST_PLAYERS
    require(room, "player_count", f"The table seats up to {MOST_PLAYERS} players.")
    names = player_names([*(player.name for player in table.players), move.get("name")])
    table.players.append(Holder(names[-1]))


def _remove_player(table: Boxed, move: Move) -> None:
    del table.players[seat(move, "player", len(table.players))]
    table.gorilla = table.discarded = None


def _give(table: Boxed, move: Move) -> None:
    cards = table.players[seat(move, "player", len(table.players))].cards
    put_in_play(cards, one_of(move, "card", table.positions, "no_such_card"), table.positions)


def _give_printed(table: Boxed, move: Move) -> None:
    """A card from the box that the camera has no rule for. It stays on the list for next time."""
    name = words(move.get("name"), "A card's name", LONGEST_CARD_NAME)
    position = Position(name, one_of(move, "part", PARTS))
    # No id in a rules file can have a colon.
    known = [card for card, other in table.positions.items() if other == position and ":" in card]
    unused = (f"printed:{number}" for number in itertools.count(len(table.positions)))
    card = known[0] if known else next(card for card in unused if card not in table.positions)
    require(known or len(table.positions) < MOST_POSITIONS, "too_many", "The list is full.")
    table.positions[card] = position
    _give(table, {**move, "card": card})


def _printed(table: Boxed, move: Move) -> str:
    return one_of(move, "card", [card for card in table.positions if ":" in card], "no_such_card")


def _rename_printed(table: Boxed, move: Move) -> None:
    card, name = _printed(table, move), words(move.get("name"), "A card's name", LONGEST_CARD_NAME)
    table.positions[card] = replace(table.positions[card], name=name)


def _remove_printed(table: Boxed, move: Move) -> None:
    card = _printed(table, move)
    del table.positions[card]
    for cards in [*(player.cards for player in table.players), table.discarded or []]:
        cards[:] = [other for other in cards if other != card]


def _take(table: Boxed, move: Move) -> None:
    cards = table.players[seat(move, "player", len(table.players))].cards
    cards.remove(one_of(move, "card", cards, "card_not_held"))


def _clear(table: Boxed, _: Move) -> None:
    for player in table.players:
        player.cards.clear()
    table.gorilla = table.discarded = None


def _choose_gorilla(table: Boxed, move: Move) -> None:
    table.gorilla = seat(move, "player", len(table.players))
    require(table.cards_in_turn, "no_cards", "That player has no cards to judge.")
    table.turn, table.phase, table.discarded = table.turn + 1, "ready", None


def _start(table: Boxed, move: Move) -> None:
    table.resting = resting_cards(move, table.cards_in_turn, table.positions)
    table.phase = "mime"


def _settle(table: Boxed, move: Move) -> None:
    cards = table.cards_in_turn
    table.discarded = some_of(move, "dropped", [c for c in cards if c not in table.resting])
    cards[:] = [card for card in cards if card not in table.discarded]
    table.phase, table.resting = "table", []


def _go_to(phase: Any) -> Callable[[Boxed, Move], None]:
    def go(table: Boxed, _: Move) -> None:
        table.phase = phase
        if phase in ("table", "ready"):
            table.resting = []

    return go


RULES: dict[str, dict[str, Callable[[Boxed, Move], None]]] = {
    "table": {
        "add_player": _add_player,
        "remove_player": _remove_player,
        "give": _give,
        "give_printed": _give_printed,
        "rename_printed": _rename_printed,
        "remove_printed": _remove_printed,
        "take": _take,
        "clear": _clear,
        "choose_gorilla": _choose_gorilla,
    },
    "ready": {"start": _start, "cancel": _go_to("table")},
    "mime": {"grab": _go_to("guess"), "stop": _go_to("verdict"), "retake": _go_to("ready")},
    "guess": {"resume": _go_to("mime"), "stop": _go_to("verdict"), "retake": _go_to("ready")},
    "verdict": {"settle": _settle},
}


def restock(table: Boxed, judged: Positions) -> None:
    """A table lasts from night to night, while cards are taught and removed."""
    needed = {*(card for one in table.players for card in one.cards), *(table.discarded or ())}
    others = {card: one for card, one in table.positions.items() if ":" in card or card in needed}
    table.positions = {**judged, **{card: others[card] for card in others if card not in judged}}


def play(table: Boxed, move: Move) -> Boxed:
    rule, after = rule_for(move, table.phase, RULES), deepcopy(table)
    rule(after, move)
    return after


def view(table: Boxed, _seat: int | None = None) -> dict[str, Any]:
    """Nothing here is secret."""
    return asdict(table)
