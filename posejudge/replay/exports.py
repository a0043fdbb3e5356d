"""Files to take away: an annotated turn, a reel of drops, the measures, and a thumbnail."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from posejudge.errors import OutputError, PosejudgeError, TurnError
from posejudge.referee.verdict import Verdict
from posejudge.referee.whole import judge_tracked
from posejudge.replay.lanes import readings
from posejudge.rules.card import Card
from posejudge.rules.figure import Figure
from posejudge.support.atomic import write_whole
from posejudge.support.native import native_libraries
from posejudge.turns import folder
from posejudge.turns.reading import SavedTurn

if TYPE_CHECKING:
    from posejudge.video.frame import Frame

Progress = Callable[[float], None]

MOST_DROPS = 200
_BEFORE, _AFTER, _SLOWED = 1.5, 1.2, 2.0


def _judged(turn: SavedTurn) -> tuple[list[Card], Verdict]:
    book = turn.rules()
    cards = [*map(book.card, turn.cards)]
    return cards, judge_tracked(turn.seen(), cards, turn.strictness(book))


def write_film(path: Path, out: Path, progress: Progress) -> None:
    with native_libraries():
        from posejudge.drawing.film import write_annotated
    turn = SavedTurn.open(path)

    def frames() -> Iterator[Frame]:
        for done, frame in enumerate(turn.recording().frames()):
            progress(done / len(turn.track))
            yield frame

    write_annotated(out, frames(), turn.track, *_judged(turn))


def write_reel(drops: Sequence[tuple[Path, str]], out: Path, progress: Progress) -> int:
    """Each of these turns' cards as it drops, in slow motion. Returns how many were shown."""
    with native_libraries():
        from posejudge.video.encoder import VideoEncoder
        from posejudge.video.frame import Frame
    clock, shown = 0.0, 0
    with closing(VideoEncoder(out)) as encoder:
        for done, (path, card) in enumerate(drops):
            began = clock
            try:
                for frame in _drop(SavedTurn.open(path), card):
                    progress((done + frame.time / (_BEFORE + _AFTER)) / len(drops))
                    clock = began + _SLOWED * frame.time + 0.1
                    encoder.write(Frame(clock, frame.image))
            except OutputError:
                raise
            except PosejudgeError:
                pass  # One damaged turn does not spoil the night's reel.
            shown += clock > began
    if not shown:
        raise TurnError("None of those drops has a video that can be read.")
    return shown


def _drop(turn: SavedTurn, card_id: str) -> Iterator[Frame]:
    from posejudge.drawing.reel import reel_picture
    from posejudge.video.frame import Frame

    cards, verdict = _judged(turn)
    card, call = next(((c, verdict.cards[c.id]) for c in cards if c.id == card_id), (None, None))
    if card is None or call is None or call.at is None:
        return
    start = max(call.at - _BEFORE, turn.start)
    title = ": ".join(filter(None, [turn.summary.occasion.player, card.name]))
    for frame in turn.recording().frames(start, call.at + _AFTER):
        pose, fallen = turn.pose_at(frame.time), frame.time >= call.at - 1e-3
        limb, reason = card.culprit(call.condition), call.reason if fallen else None
        yield Frame(frame.time - start, reel_picture(frame.image, pose, limb, title, reason))


def measures_csv(turn: SavedTurn) -> str:
    """A row for each frame. A header starts with a card's id, so none can pass for a formula."""
    (cards, verdict), times, figure = _judged(turn), turn.track.time, Figure(turn.track)
    columns: dict[str, list[str]] = {"seconds": [f"{time:.3f}" for time in times]}
    for card in cards:
        timeline = verdict.cards[card.id].timeline
        within = np.searchsorted([one.start for one in timeline], np.round(times, 3), "right")
        columns[card.id] = [timeline[max(index - 1, 0)].state for index in within]
        for condition in card.conditions:
            values = readings(condition, figure)
            columns[f"{card.id}.{condition.name}"] = ["" if v != v else f"{v:.3f}" for v in values]
    text = io.StringIO()
    csv.writer(text).writerows([columns, *zip(*columns.values(), strict=True)])
    return text.getvalue()


def thumbnail(path: Path) -> bytes:
    """The first drop, or else the middle of the turn. It is kept once the turn has ended."""
    with suppress(OSError):
        return (path / folder.THUMBNAIL).read_bytes()
    with native_libraries():
        from posejudge.drawing.reel import thumbnail_picture
        from posejudge.video.jpeg import encode
    turn = SavedTurn.open(path)
    verdict, times = turn.summary.verdict, turn.track.time
    drops = [call.at + 0.3 for call in verdict.cards.values() if call.at] if verdict else []
    # A video that is still being written, or was cut short, lacks its last frame.
    time = min(*drops or [times[len(times) // 2]], times[max(len(times) - 3, 0)])
    with closing(turn.recording().frames(float(time))) as frames:
        frame = next(frames)
    jpeg = encode(thumbnail_picture(frame.image, turn.pose_at(frame.time)))
    if verdict and (path / folder.SUMMARY).exists():
        with suppress(OutputError):
            write_whole(path / folder.THUMBNAIL, jpeg)
    return jpeg
