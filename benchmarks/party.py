"""The share of rendered party turns in which every card's verdict is right.

python -m sample_videos.render party --seed 4000 --count 100 --out FOLDER
python -m benchmarks.party FOLDER
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from pathlib import Path

import posejudge
from benchmarks.support.checks import Checks, ratio

_TARGET = 0.95


def main(folder: Path) -> int:
    turns = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    calls: Counter[tuple[str, str]] = Counter()
    right = on_time = 0
    for turn in turns:
        verdict, wrong = posejudge.judge(folder / turn["file"], turn["cards"]), False
        for card, label in turn["verdicts"].items():
            result = verdict.cards[card]
            calls[label["verdict"], result.verdict] += 1
            if result.verdict != label["verdict"]:
                wrong = True
                print(f"{turn['file']}, {card}: {label['verdict']}, but called {result.verdict}")
            elif result.at is not None:
                on_time += abs(result.at - label["at"]) <= 0.25
        right += not wrong
    print(f"{right} of {len(turns)} turns have every verdict right")
    for (label, called), count in sorted(calls.items()):
        print(f"  {count} cards {label} and called {called}")
    print(f"  {on_time} drops called within 0.25 s")
    checks = Checks()
    checks.that("every turn has a verdict to check", all(turn["verdicts"] for turn in turns))
    checks.at_least("share of turns with every verdict right", ratio(right, len(turns)), _TARGET)
    return checks.report()


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
