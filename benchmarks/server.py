"""The party server at 720p with six cards: frames a second, and the wait for each call.

python -m benchmarks.server [MINUTES]

Frames are offered at 30 a second as the page offers them: the newest, once the last is answered.
"""

from __future__ import annotations

import http.client
import json
import math
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

import posejudge
from benchmarks.clip import SIX_CARDS, make_clip
from posejudge.video.files import open_recording
from posejudge.video.jpeg import encode

_FPS = 30


class Page:
    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port)
        self._view = self.post("box", json.dumps({"names": ["Ann"]}).encode())

    def post(self, path: str, body: bytes) -> Any:
        self._connection.request("POST", f"/api/{path}", body)
        answer = self._connection.getresponse()
        if answer.status != 200:
            raise SystemExit(answer.read().decode())
        return json.load(answer)

    def play(self, kind: str, **details: Any) -> None:
        move = {"revision": self._view["revision"], "move": {"type": kind, "player": 0, **details}}
        self._view = self.post("box/moves", json.dumps(move).encode())


def mime(page: Page, jpegs: list[bytes], seconds: float) -> list[tuple[float, float]]:
    """When each frame was sent, and how long its call took."""
    for card in SIX_CARDS:
        page.play("give", card=card)
    page.play("choose_gorilla")
    for jpeg in jpegs:
        page.post("box/frames", jpeg)
    page.play("start")
    began, index, waits = time.perf_counter(), -1, []
    while (now := time.perf_counter() - began) < seconds:
        index = max(index + 1, math.floor(now * _FPS))
        time.sleep(max(index / _FPS - now, 0))
        sent = time.perf_counter()
        if len(page.post("box/frames", jpegs[index % len(jpegs)])["cards"]) != len(SIX_CARDS):
            raise SystemExit("a frame was not judged")
        waits.append((sent - began, time.perf_counter() - sent))
    return waits


def baseline(clip: Path) -> float:
    """Seconds a frame for the same referee with no server, JPEG or HTTP."""
    frames = list(open_recording(clip).frames())
    with posejudge.Referee(SIX_CARDS) as referee:
        referee.see(frames[0].image, 0)
        began = time.perf_counter()
        for frame in frames[1:]:
            referee.see(frame.image, frame.time)
        return (time.perf_counter() - began) / (len(frames) - 1)


def main(minutes: float) -> int:
    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder:
        clip = make_clip(Path(folder, "a.mp4"), 3, 720)
        alone, jpegs = baseline(clip), [encode(one.image) for one in open_recording(clip).frames()]
        command = ["serve", "--no-browser", "--port", "0", "--data", folder]
        with subprocess.Popen(
            [sys.executable, "-m", "posejudge", *command], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                (port,) = re.findall(r":(\d+)/", server.stdout.readline())
                sent, waits = np.array(mime(Page(int(port)), jpegs, 60 * minutes)).T
            finally:
                server.terminate()
    met = True
    for name, part in ("first", sent < 60), ("last", sent >= 60 * minutes - 60), ("all", sent >= 0):
        rate, slow = part.sum() / np.ptp(sent[part]), 1000 * np.percentile(waits[part], 95)
        print(f"{name}: {rate:.1f} frames a second, {slow:.0f} ms at the 95th percentile")
        met &= rate >= 25 and slow <= 60
    print(f"A call takes {waits.mean() / alone:.2f} times the referee's own {1000 * alone:.0f} ms")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 10))
