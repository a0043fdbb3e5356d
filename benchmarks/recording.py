"""Whether recording slows the live calls: the same mime, with it on and off by turns.

python -m benchmarks.recording
"""

from __future__ import annotations

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.clip import make_clip
from benchmarks.party_server import PartyServer
from benchmarks.server import mime
from posejudge.video.files import open_recording
from posejudge.video.jpeg import encode

_ROUNDS, _SECONDS = 4, 10
_MOST = 1.1


def main() -> int:
    waits: dict[bool, list[float]] = {True: [], False: []}
    lags = []
    with tempfile.TemporaryDirectory() as folder, PartyServer(Path(folder)) as server:
        clip = make_clip(Path(folder, "a.mp4"), 3, 720)
        jpegs, page = [encode(one.image) for one in open_recording(clip).frames()], server.client()
        for on in [True, False] * _ROUNDS:
            page.post("recording", {"on": on})
            waits[on] += [wait for _, wait in mime(page, jpegs, _SECONDS)]
            stopped = time.perf_counter()
            if turn := page.play("box", "stop")["report"]["recording"]:
                page.get(f"turns/{turn}")
                lags.append(time.perf_counter() - stopped)
    for on, own in waits.items():
        middle, slow = 1000 * np.percentile(own, [50, 95])
        print(f"{'on' if on else 'off'}: {middle:.0f} ms, and {slow:.0f} at the 95th percentile")
    ratio = np.median(waits[True]) / np.median(waits[False])
    print(f"A call takes {ratio:.2f} times as long with recording on.")
    print(f"A replay is ready at most {max(lags):.1f} s after the stop.")
    return 0 if ratio <= _MOST else 1


if __name__ == "__main__":
    sys.exit(main())
