"""Cards that a player swaps. The game counts the dealt one, and the room sees the other."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, TypeVar

from posejudge.games.moves import Move
from posejudge.games.positions import Position
from posejudge.party.sessions.catalogue import position
from posejudge.rules.rulebook import Rulebook

State = TypeVar("State", bound=Any)


def with_swaps(
    view: dict[str, Any], swaps: Sequence[Mapping[str, str]], book: Rulebook
) -> dict[str, Any]:
    """Gives each player the cards to show in place of dealt ones."""
    players = [{**one, "swaps": own} for one, own in zip(view["players"], swaps, strict=True)]
    held = {card for own in swaps for card in own.values()} - set(view["positions"])
    positions = {card: asdict(position(book.cards[card])) for card in sorted(held)}
    return {**view, "players": players, "positions": {**view["positions"], **positions}}


class Swaps:
    """The Gorilla's, from the ready check to the verdict."""

    def __init__(self, cards: Sequence[str], wishes: Mapping[str, str], book: Rulebook) -> None:
        self._cards = cards
        self._held = {c: book.cards[wishes[c]] for c in cards if wishes.get(c) in book.cards}
        self._dealt = {held.id: card for card, held in self._held.items()}

    def shown(self, view: dict[str, Any]) -> dict[str, Any]:
        """The view, as if the Gorilla had been dealt the cards that they really hold."""
        if not self._held:
            return view
        players, positions = [*view["players"]], {**view["positions"]}
        players[view["gorilla"]] = {**players[view["gorilla"]], "cards": self._ids(self._cards)}
        for card, own in self._clashes(lambda card: positions[card]["clashes"]).items():
            if held := self._held.get(card):
                swapped = {**asdict(position(held)), "instead_of": positions[card]["name"]}
                positions[held.id] = {**swapped, "clashes": self._ids(own)}
            else:
                positions[card] = {**positions[card], "clashes": self._ids(own)}
        resting = self._ids(view["resting"])
        return {**view, "players": players, "positions": positions, "resting": resting}

    def play(self, rules: Callable[[State, Move], State], state: State, move: Move) -> State:
        """A move that names the cards held, on a game that knows the cards dealt."""
        if not self._held:
            return rules(state, move)
        lists = {
            key: [self._dealt.get(one, one) if isinstance(one, str) else one for one in move[key]]
            for key in ("resting", "dropped")
            if isinstance(move.get(key), list)
        }
        printed: dict[str, Position] = state.positions
        clashes = self._clashes(lambda card: printed[card].clashes)
        real = {card: replace(printed[card], clashes=tuple(own)) for card, own in clashes.items()}
        after = rules(replace(state, positions={**printed, **real}), {**move, **lists})
        after.positions = printed
        return after

    def _ids(self, cards: Sequence[str]) -> list[str]:
        return [self._held[card].id if card in self._held else card for card in cards]

    def _clashes(self, printed: Callable[[str], Sequence[str]]) -> dict[str, list[str]]:
        """Which of the dealt cards clash, going by those that are held in their place."""

        def clash(card: str, other: str) -> bool:
            for one, two in (card, other), (other, card):
                if one in self._held:
                    return self._ids([two])[0] in self._held[one].clashes
            return other in printed(card)

        return {card: [o for o in self._cards if clash(card, o)] for card in self._cards}
