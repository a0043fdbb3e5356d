"""Keeps the pose tracks of scored files, so that a changed rule is scored again in seconds."""

from __future__ import annotations

import json
import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import platformdirs

from posejudge.errors import OutputError, TurnError
from posejudge.pipeline import extraction
from posejudge.pipeline.cache_key import file_digest, maker_digest
from posejudge.pose import CloseUp, TrackedClip
from posejudge.support.atomic import write_whole
from posejudge.turns import trackfile
from posejudge.video.selection import Selection


def cache_folder() -> Path:
    return Path(
        os.environ.get("POSEJUDGE_CACHE") or platformdirs.user_cache_dir("posejudge", False)
    )


def cached_track(path: Path, close_ups: Collection[CloseUp]) -> TrackedClip:
    recording = extraction.open_file(path)
    entry = cache_folder() / "tracks" / maker_digest() / file_digest(path)
    known = _load(entry)
    if known and known.close_ups >= set(close_ups):
        return known
    wanted = {*close_ups, *(known.close_ups if known else ())}
    tracked = extraction.track(recording, wanted, Selection())
    with suppress(OutputError):  # A full or read-only disk only makes the next score slow.
        _store(entry, tracked)
    return tracked


def _load(entry: Path) -> TrackedClip | None:
    try:
        about = json.loads(entry.with_suffix(".json").read_bytes())
        track = trackfile.read_track(entry.with_suffix(".bin"))
        if len(track) != about["frames"]:
            return None
        close_ups, warnings = frozenset(about["close_ups"]), tuple(about["warnings"])
        return TrackedClip(track, float(about["end"]), close_ups, bool(about["photo"]), warnings)
    except (OSError, ValueError, KeyError, TypeError, TurnError):
        return None


def _store(entry: Path, tracked: TrackedClip) -> None:
    about = {
        "frames": len(tracked.track),
        "end": tracked.end,
        "close_ups": sorted(tracked.close_ups),
        "photo": tracked.is_photo,
        "warnings": tracked.warnings,
    }
    write_whole(entry.with_suffix(".bin"), trackfile.HEADER + trackfile.pack(tracked.track))
    write_whole(entry.with_suffix(".json"), json.dumps(about).encode())
