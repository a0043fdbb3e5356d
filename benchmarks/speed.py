"""The judge beside MediaPipe's stock loops, on one 720p clip and two cores.

python -m benchmarks.speed [CLIP]
"""

from __future__ import annotations

import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any

import cv2
import mediapipe as mp

import posejudge
from benchmarks.support.checks import Checks, ratio
from benchmarks.support.clip import BODY_CARDS, SIX_CARDS, make_clip

_ROUNDS = 5


def stock(clip: Path, solution: Callable[[], Any]) -> float:
    """Frames a second, from the end of the first frame."""
    capture, done = cv2.VideoCapture(str(clip)), []
    with solution() as model:
        while (image := capture.read()[1]) is not None:
            model.process(cv2.cvtColor(image, cv2.COLOR_BGR2RGB))
            done.append(perf_counter())
    capture.release()
    return ratio(len(done) - 1, done[-1] - done[0] if done else 0)


def ours(clip: Path, cards: list[str]) -> tuple[float, posejudge.Verdict]:
    """Frames a second, from the end of the first frame to the verdict."""
    done: list[float] = []
    verdict = posejudge.judge(clip, cards, progress=lambda *_: done.append(perf_counter()))
    return (verdict.frames - 1) / (perf_counter() - done[0]), verdict


def compare(
    clip: Path, cards: list[str], solution: Callable[[], Any], target: float, checks: Checks
) -> None:
    rounds = [(stock(clip, solution), *ours(clip, cards)) for _ in range(_ROUNDS)]
    ratios = [mine / theirs for theirs, mine, _ in rounds]
    gain = statistics.median(ratios)
    same = all(verdict == rounds[0][2] for *_, verdict in rounds)
    print(
        f"{len(cards)} cards: {statistics.median(one[1] for one in rounds):.0f} frames a second "
        f"against {solution.__name__}'s {statistics.median(one[0] for one in rounds):.0f}: "
        f"{gain:.2f} times ({min(ratios):.2f}-{max(ratios):.2f}, target {target}); "
        f"{'the same' if same else 'DIFFERENT'} calls on every run"
    )
    name, results = f"{len(cards)} cards", rounds[0][2].cards.values()
    checks.measured(f"{name}, cards seen", sum(one.verdict != "unsure" for one in results))
    checks.that(f"{name} get the same calls on every run", same)
    checks.at_least(f"{name}, times as fast as the stock loop", gain, target)


def main() -> int:
    checks = Checks()
    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder:
        clip = Path(sys.argv[1]) if sys.argv[1:] else make_clip(Path(folder, "a.mp4"), 9, 720)
        compare(clip, BODY_CARDS, mp.solutions.pose.Pose, 1.8, checks)
        compare(clip, SIX_CARDS, mp.solutions.holistic.Holistic, 2.0, checks)
    return checks.report()


if __name__ == "__main__":
    sys.exit(main())
