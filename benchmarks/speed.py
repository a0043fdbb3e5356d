"""The judge beside MediaPipe's stock loops, on one 720p clip and two cores.

python -m benchmarks.speed [CLIP]
"""

from __future__ import annotations

import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import posejudge
from benchmarks.support.checks import Checks, ratio
from benchmarks.support.clip import BODY_CARDS, SIX_CARDS, make_clip
from benchmarks.support.stock import Solution, keep_to_two_cores, stock_times

_ROUNDS = 3


def stock(clip: Path, solution: Solution) -> float:
    """Frames a second, from the end of the first frame."""
    times = stock_times(clip, solution)
    return ratio(len(times), sum(map(sum, times)))


def ours(clip: Path, cards: list[str]) -> tuple[float, posejudge.Verdict]:
    """Frames a second, from the end of the first frame to the verdict."""
    done: list[float] = []
    verdict = posejudge.judge(clip, cards, progress=lambda *_: done.append(perf_counter()))
    return (verdict.frames - 1) / (perf_counter() - done[0]), verdict


def compare(
    clip: Path, cards: list[str], solution: Solution, target: float, checks: Checks
) -> None:
    rounds = [(stock(clip, solution), *ours(clip, cards)) for _ in range(_ROUNDS)]
    ratios = [mine / theirs for theirs, mine, _ in rounds]
    gain = statistics.median(ratios)
    same = all(verdict == rounds[0][2] for *_, verdict in rounds)
    print(
        f"{len(cards)} cards: {statistics.median(one[1] for one in rounds):.0f} frames a second "
        f"against {solution}'s {statistics.median(one[0] for one in rounds):.0f}: "
        f"{gain:.2f} times ({min(ratios):.2f}-{max(ratios):.2f}, target {target}); "
        f"{'the same' if same else 'DIFFERENT'} calls on every run"
    )
    name, results = f"{len(cards)} cards", rounds[0][2].cards.values()
    checks.measured(f"{name}, cards seen", sum(one.verdict != "unsure" for one in results))
    checks.that(f"{name} get the same calls on every run", same)
    checks.at_least(f"{name}, times as fast as the stock loop", gain, target)


def main() -> int:
    checks = Checks()
    keep_to_two_cores()
    with tempfile.TemporaryDirectory() as folder:
        clip = Path(sys.argv[1]) if sys.argv[1:] else make_clip(Path(folder, "a.mp4"), 6, 720)
        compare(clip, BODY_CARDS, "Pose", 2.7, checks)
        compare(clip, SIX_CARDS, "Holistic", 4.0, checks)
    return checks.report()


if __name__ == "__main__":
    sys.exit(main())
