"""Peak memory and time for ten minutes of 1080p, beside one minute. Linux only.

python -m benchmarks.memory
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import perf_counter

from benchmarks.clip import SIX_CARDS, make_clip

_LIMIT_MB = 600


def measure(clip: Path) -> tuple[float, float]:
    """Megabytes and seconds."""
    command = [sys.executable, "-m", "posejudge", "judge", str(clip), "--json"]
    began = perf_counter()
    judge = subprocess.Popen([*command, "--cards", ",".join(SIX_CARDS)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(judge.pid, 0)
    if status:
        raise SystemExit("the judge failed")
    return usage.ru_maxrss * 1024 / 1e6, perf_counter() - began


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak starts from its parent's, so the clips are made in another process.
        with ProcessPoolExecutor(1) as maker:
            jobs = [maker.submit(make_clip, Path(folder, f"{n}.mp4"), n, 1080) for n in (60, 600)]
        (small, quick), (large, slow) = (measure(job.result()) for job in jobs)
    print(f"1 minute: {small:.0f} MB in {quick:.0f} s; 10 minutes: {large:.0f} MB in {slow:.0f} s")
    print(f"{large / small:.2f} times the memory and {slow / quick:.1f} times the time")
    return 0 if large < _LIMIT_MB else 1


if __name__ == "__main__":
    sys.exit(main())
