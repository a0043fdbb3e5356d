"""Whether games can be saved and turns recorded."""

from __future__ import annotations

import os
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from posejudge.doctor.finding import REINSTALL, Finding
from posejudge.errors import OutputError
from posejudge.party.recording.disk import RESERVE
from posejudge.pipeline import extraction
from posejudge.support import log
from posejudge.support.atomic import write_whole

_ROOM_TO_SPARE = 2_000_000_000
_ELSEWHERE = "start the party with `posejudge serve --data DIR`."


def data_folder(folder: Path) -> Finding:
    """Without making the folder, since looking should change nothing."""
    folder = folder.absolute()
    nearest = next((one for one in (folder, *folder.parents) if os.path.lexists(one)), folder)
    trial = nearest / f".posejudge-doctor-{os.getpid()}"
    try:
        free = shutil.disk_usage(nearest).free
        write_whole(trial, b"banana")
        trial.unlink()
    except (OSError, OutputError):
        cause = "cannot be written to" if os.path.isdir(nearest) else "is not a folder"  # noqa: PTH112
        advice = f"Put that right, or {_ELSEWHERE}"
        return Finding("data", "fail", f"{nearest} {cause}", advice, {"folder": str(folder)})
    facts = {"folder": str(folder), "free_bytes": free}
    if free >= _ROOM_TO_SPARE:
        return Finding("data", "ok", f"{folder} has {free / 1e9:.0f} GB free", facts=facts)
    outcome = "no turn will be recorded" if free < RESERVE else "recordings may fill it"
    message = f"{folder} has only {free // 1_000_000} MB free, so {outcome}"
    return Finding("data", "warn", message, f"Free some space, or {_ELSEWHERE}", facts)


def recording() -> Finding:
    from posejudge.video.encoder import VideoEncoder
    from posejudge.video.frame import Frame

    images = [np.full((72, 128, 3), shade, np.uint8) for shade in (0, 100, 200)]
    with TemporaryDirectory(prefix="posejudge-") as folder:
        path = Path(folder) / "trial.mp4"
        with closing(VideoEncoder(path)) as encoder:
            for index, image in enumerate(images):
                encoder.write(Frame(index / 30, image))
        if len(list(extraction.open_file(path).frames())) == len(images):
            return Finding("recording", "ok", "H.264 is written and read back")
    return Finding("recording", "warn", "H.264 loses frames, so replays will too", REINSTALL)


def log_file(folder: Path) -> Finding:
    path = folder.absolute() / log.FILE_NAME
    message = f"a party's faults are logged in {path}"
    return Finding("log", "ok", message, facts={"file": str(path)})
