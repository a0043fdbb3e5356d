"""The two kinds of table that have goes."""

from __future__ import annotations

from posejudge.games.moves import same_name
from posejudge.party.sessions.goes.table import GoTable
from posejudge.party.sessions.paced import PacedTable
from posejudge.party.sessions.table import GameView, Step


class PacedGoTable(GoTable, PacedTable):
    """For a game of mimes that may end in goes."""


class ScoredGoTable(GoTable):
    """For a game that is all goes. It shows each player's personal best."""

    def _public(self, step: Step) -> GameView:
        # A page offers the referee's settings, and the players' needs, at a table that is `live`.
        live = {"recording": self._party.recorder.status(True)}
        return {**super()._public(step), "bests": self._bests(step), "live": live}

    def _own(self, step: Step, seat: int | None) -> GameView:
        return {**super()._own(step, seat), "bests": self._bests(step)}

    def _bests(self, step: Step) -> list[GameView | None]:
        """By seat. One is `new` if this game set it."""
        scores, record_id = self._party.scores, self._record_id(step)
        ended = next((one.at for one in scores.stored.games if one.id == record_id), None)
        bests = [one for one in scores.bests() if one.title == self.kind.title]
        own = (
            next((one for one in bests if same_name(one.name, player.name)), None)
            for player in step.state.players
        )
        return [{"words": one.words, "new": one.at == ended} if one else None for one in own]
