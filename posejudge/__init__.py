"""A camera referee for the party game Monkey See Monkey Do.

The names in `__all__` are the public API, and docs/api.md describes them. The modules behind them
may change in any release.
"""

import logging

from posejudge.errors import PosejudgeError
from posejudge.pipeline.recorded import judge
from posejudge.pipeline.streamed import Referee
from posejudge.referee.verdict import Call, CardVerdict, Verdict

__all__ = ["Call", "CardVerdict", "PosejudgeError", "Referee", "Verdict", "judge"]

logging.getLogger(__name__).addHandler(logging.NullHandler())
