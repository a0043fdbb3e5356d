"""Whether recording slows the live calls: the same mime, with it on and off by turns.

python -m benchmarks.recording
"""

from __future__ import annotations

import sys
import tempfile
import time
from pathlib import Path

from benchmarks.server import mime
from benchmarks.support.checks import Checks, percentile, ratio
from benchmarks.support.clip import make_clip
from benchmarks.support.party_server import PartyServer
from posejudge.video.files import open_recording
from posejudge.video.jpeg import encode

_ROUNDS, _SECONDS = 4, 10
_MOST = 1.1


def main() -> int:
    waits: dict[bool, list[float]] = {True: [], False: []}
    switches, recorded, lags = [True, False] * _ROUNDS, [], []
    with tempfile.TemporaryDirectory() as folder, PartyServer(Path(folder)) as server:
        clip = make_clip(Path(folder, "a.mp4"), 3, 720)
        jpegs, page = [encode(one.image) for one in open_recording(clip).frames()], server.client()
        for on in switches:
            page.post("recording", {"on": on})
            waits[on] += [wait for _, wait in mime(page, jpegs, _SECONDS)]
            stopped = time.perf_counter()
            if turn := page.play("box", "stop")["report"]["recording"]:
                page.get(f"turns/{turn}")
                lags.append(time.perf_counter() - stopped)
            recorded.append(bool(turn))
    for on, own in waits.items():
        middle, slow = 1000 * percentile(own, 50), 1000 * percentile(own, 95)
        print(f"{'on' if on else 'off'}: {middle:.0f} ms, and {slow:.0f} at the 95th percentile")
    cost = ratio(percentile(waits[True], 50), percentile(waits[False], 50))
    print(f"A call takes {cost:.2f} times as long with recording on.")
    print(f"A replay is ready at most {percentile(lags, 100):.1f} s after the stop.")
    checks = Checks()
    checks.that("a mime was recorded just when recording was on", recorded == switches)
    checks.at_most("times as long with recording on", cost, _MOST)
    return checks.report()


if __name__ == "__main__":
    sys.exit(main())
