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

import posejudge
from benchmarks.party_server import Client, PartyServer
from benchmarks.support.checks import Checks, percentile, ratio
from benchmarks.support.clip import SIX_CARDS, make_clip
from posejudge.video.files import open_recording
from posejudge.video.jpeg import encode

_FPS = 30
_LEAST_FPS, _MOST_MS = 25, 60


def mime(page: Client, jpegs: list[bytes], seconds: float) -> list[tuple[float, float]]:
    """When each frame was sent, and how long its call took."""
    page.post("box", {"names": ["Ann"]})
    for card in SIX_CARDS:
        page.play("box", "give", player=0, card=card)
    page.play("box", "choose_gorilla", player=0)
    for jpeg in jpegs:
        page.post("box/frames", jpeg)
    page.play("box", "start")
    began, index, waits, seen = time.perf_counter(), -1, [], False
    while (now := time.perf_counter() - began) < seconds:
        index = max(index + 1, math.floor(now * _FPS))
        time.sleep(max(index / _FPS - now, 0))
        sent = time.perf_counter()
        call = page.post("box/frames", jpegs[index % len(jpegs)])
        if len(call["cards"]) != len(SIX_CARDS):
            raise SystemExit("a frame was not judged")
        waits.append((sent - began, time.perf_counter() - sent))
        seen |= call["joints"] is not None
    if not seen:
        raise SystemExit("nothing measured: the Gorilla was never seen")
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


def check_calls(name: str, calls: list[tuple[float, float]], checks: Checks) -> None:
    rate = ratio(len(calls) - 1, calls[-1][0] - calls[0][0] if calls else 0)
    slow = 1000 * percentile([wait for _, wait in calls], 95)
    print(f"{name}: {rate:.1f} frames a second, {slow:.0f} ms at the 95th percentile")
    checks.at_least(f"{name}, frames a second", rate, _LEAST_FPS)
    checks.at_most(f"{name}, ms at the 95th percentile", slow, _MOST_MS)


def main(minutes: float) -> int:
    checks = Checks()
    if not checks.measured("minutes", minutes):
        return checks.report()
    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder:
        clip = make_clip(Path(folder, "a.mp4"), 3, 720)
        alone, jpegs = baseline(clip), [encode(one.image) for one in open_recording(clip).frames()]
        with PartyServer(Path(folder)) as server:
            calls = mime(server.client(), jpegs, 60 * minutes)
    check_calls("first minute", [call for call in calls if call[0] < 60], checks)
    check_calls("last minute", [call for call in calls if call[0] >= 60 * minutes - 60], checks)
    check_calls("all", calls, checks)
    usual = sum(wait for _, wait in calls) / len(calls)
    print(f"A call takes {usual / alone:.2f} times the referee's own {1000 * alone:.0f} ms")
    return checks.report()


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 10))
