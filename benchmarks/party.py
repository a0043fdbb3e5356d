"""The turn figures of rendered party turns, and the share in which every verdict is right.

python -m sample_videos.render party --seed 9000 --count 200 --out FOLDER
python -m benchmarks.party FOLDER
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from benchmarks.support.checks import Checks, ratio
from posejudge.evaluation.metrics import Mark, summarise
from posejudge.evaluation.turn_metrics import mark_turn, turn_misses
from posejudge.pipeline.cache import cached_track
from posejudge.pose import Start
from posejudge.referee.verdict import Stretch
from posejudge.referee.whole import judge_tracked
from posejudge.rules.card import close_ups_for
from posejudge.rules.format.files import load_rules

_ALL_RIGHT = 0.95
_AT_MOST = {"wrong_discards": 0.01, "left_to_people": 0.03, "missed_drops": 0.03}


def main(folder: Path) -> int:
    turns = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    book, marks = load_rules(), list[Mark]()
    right: dict[bool, int] = Counter()
    for turn in turns:
        cards, labels = book.pick(turn["cards"]), turn["verdicts"]
        tracked = cached_track(folder / turn["file"], close_ups_for(cards))
        for start in None, Start():
            calls = judge_tracked(replace(tracked, start=start), cards, book.preset("normal")).cards
            right[bool(start)] += all(
                calls[card].verdict == labels[card]["verdict"] for card in labels
            )
        for card, label in labels.items():
            released = label["verdict"] == "dropped"
            hold = Stretch(0, label["at"] if released else tracked.end, "held")
            marks += mark_turn(turn["file"], card, hold, released, calls[card])
    for mark in turn_misses(marks):
        print(f"{mark.figure}: {mark.file}, {mark.card}: {mark.note}")
    print(
        f"{right[True]} of {len(turns)} turns are all right, and {right[False]} by the rule alone"
    )
    checks = Checks()
    checks.that("every turn has a verdict to check", all(turn["verdicts"] for turn in turns))
    checks.at_least(
        "share of turns with every verdict right", ratio(right[True], len(turns)), _ALL_RIGHT
    )
    for figure, (share, count) in summarise(marks, [*_AT_MOST]).items():
        print(f"  {figure}: {round((share or 0) * count)} of {count}")
        checks.at_most(figure, share, _AT_MOST[figure])
    return checks.report()


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
