"""Opens a file by what is in it, whatever its name says."""

import os
from pathlib import Path

from posejudge.errors import VideoError
from posejudge.video.movie import Movie
from posejudge.video.photo import ImageFile
from posejudge.video.recording import Recording


def open_recording(name: str | os.PathLike[str]) -> Recording:
    path = Path(name)
    try:
        if path.is_dir():
            raise VideoError(f"{path} is a folder, not a video or a photo")
        if not path.exists():
            raise VideoError(f"{path} does not exist")
        if not path.is_file():
            raise VideoError(f"{path} is a device or a pipe, not a file")
        with path.open("rb") as file:
            if not file.read(1):
                raise VideoError(f"{path} is empty")
    except OSError as error:
        raise VideoError(f"{path} cannot be read: {error.strerror}") from None
    return ImageFile.recognise(path) or Movie(path)
