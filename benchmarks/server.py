"""The party server at 720p with six cards: frames a second, and the wait for each call.

python -m benchmarks.server [MINUTES]

Frames are offered at 30 a second as the page offers them: the newest, once the last is answered.
"""

from __future__ import annotations

import math
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import posejudge
from benchmarks.clip import SIX_CARDS, make_clip
from benchmarks.party_server import Client, PartyServer
from posejudge.video.files import open_recording
from posejudge.video.jpeg import encode

_FPS = 30


def mime(page: Client, jpegs: list[bytes], seconds: float) -> list[tuple[float, float]]:
    """When each frame was sent, and how long its call took."""
    page.post("box", {"names": ["Ann"]})
    for card in SIX_CARDS:
        page.play("box", "give", player=0, card=card)
    page.play("box", "choose_gorilla", player=0)
    for jpeg in jpegs:
        page.post("box/frames", jpeg)
    page.play("box", "start")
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
        with PartyServer(Path(folder)) as server:
            sent, waits = np.array(mime(server.client(), jpegs, 60 * minutes)).T
    met = True
    for name, part in ("first", sent < 60), ("last", sent >= 60 * minutes - 60), ("all", sent >= 0):
        rate, slow = part.sum() / np.ptp(sent[part]), 1000 * np.percentile(waits[part], 95)
        print(f"{name}: {rate:.1f} frames a second, {slow:.0f} ms at the 95th percentile")
        met &= rate >= 25 and slow <= 60
    print(f"A call takes {waits.mean() / alone:.2f} times the referee's own {1000 * alone:.0f} ms")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 10))
