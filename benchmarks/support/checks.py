"""A benchmark's targets, and its exit status. To have measured nothing is a miss."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np


class Checks:
    """Named checks. A figure that is None, NaN or infinite was not measured."""

    def __init__(self) -> None:
        self._made = 0
        self._misses: list[str] = []

    def that(self, claim: str, holds: bool) -> None:
        self._record(holds, f"not true that {claim}")

    def measured(self, name: str, amount: float) -> bool:
        """For a count that other checks rest on: "none was lost" is also true of nothing."""
        self._record(amount > 0, f"{name}: nothing measured")
        return amount > 0

    def at_least(self, name: str, figure: float | None, target: float) -> None:
        self._compare(name, figure, target, math.inf, f"at least {target:g}")

    def at_most(self, name: str, figure: float | None, target: float) -> None:
        self._compare(name, figure, -math.inf, target, f"at most {target:g}")

    def under(self, name: str, figure: float | None, target: float) -> None:
        most = math.nextafter(target, -math.inf)
        self._compare(name, figure, -math.inf, most, f"under {target:g}")

    def between(self, name: str, figure: float | None, low: float, high: float) -> None:
        self._compare(name, figure, low, high, f"{low:g} to {high:g}")

    def report(self) -> int:
        """Prints each miss, and gives the exit status."""
        misses = self._misses if self._made else ["nothing measured"]
        print("\n".join(f"MISSED {miss}" for miss in misses) or "Every target is met.")
        return 1 if misses else 0

    def _compare(self, name: str, figure: float | None, low: float, high: float, aim: str) -> None:
        if figure is None or not math.isfinite(figure):
            self._record(False, f"{name}: nothing measured")
        else:
            self._record(low <= figure <= high, f"{name}: {figure:g}, and the target is {aim}")

    def _record(self, met: bool, otherwise: str) -> None:
        self._made += 1
        if not met:
            self._misses.append(otherwise)


def ratio(top: float, bottom: float) -> float:
    """NaN unless there is something to divide by."""
    return top / bottom if bottom > 0 else math.nan


def percentile(samples: Sequence[float], rank: float) -> float:
    """NaN if there are no samples."""
    return float(np.percentile(samples, rank)) if samples else math.nan
