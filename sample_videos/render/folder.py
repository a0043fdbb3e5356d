"""A folder of clips and its labels.jsonl, which stay whole whenever a run is stopped."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_LABELS = "labels.jsonl"


def finished(folder: Path) -> dict[str, dict[str, Any]]:
    """The labels of each clip that has both a file and a line, by the file's name."""
    path = folder / _LABELS
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    clips = (json.loads(line) for line in lines if line.strip())
    return {clip["file"]: clip for clip in clips if (folder / clip["file"]).exists()}


@contextmanager
def new_clip(folder: Path, labels: dict[str, Any]) -> Iterator[Path]:
    """Gives a path to write the video to. The clip and its line then replace any earlier ones."""
    folder.mkdir(parents=True, exist_ok=True)
    part = folder / f"{labels['file']}.part"
    try:
        yield part
        others = finished(folder)
        part.replace(folder / labels["file"])
        clips = others | {labels["file"]: labels}
        lines = (json.dumps(clips[file]) + "\n" for file in sorted(clips))
        part.write_text("".join(lines), encoding="utf-8")
        part.replace(folder / _LABELS)
    finally:
        part.unlink(missing_ok=True)
