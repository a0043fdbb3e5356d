"""The pictures that a host uploads for their own prompts."""

from __future__ import annotations

import io
import re
import secrets
import threading
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from PIL import Image

from posejudge.errors import OutputError, VideoError
from posejudge.games.moves import require
from posejudge.support.atomic import delete_files, write_whole
from posejudge.support.data_folder import DataFolder
from posejudge.video.photo import ImageFile

FOLDER_NAME = "prompt-pictures"
#: Whoever knows a name may fetch the picture, so it is as long as a password.
PICTURE_NAME = r"[0-9a-f]{32}\.jpg"
MOST_MEGABYTES, LONGEST_SIDE = 50, 800


class PromptPictures:
    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._path = folder, folder.path / FOLDER_NAME
        self._original = self._path / "original.part"
        self._lock = threading.Lock()
        #: The prompt whose picture is on its way, and the bytes so far.
        self._arriving: tuple[str, bytes] = "", b""
        with suppress(OutputError):
            delete_files([self._original])  # A crash may have left it.

    def read(self, name: str) -> bytes | None:
        with suppress(OSError):
            if re.fullmatch(PICTURE_NAME, name):
                return (self._path / name).read_bytes()
        return None

    def receive(self, prompt_id: str, size: int, offset: int, piece: bytes) -> str | None:
        """A photo is larger than a request may be. Its last piece gives the new picture's name."""
        too_large = f"A picture can be up to {MOST_MEGABYTES} MB."
        require(size <= MOST_MEGABYTES * 1_000_000, "too_large", too_large)
        with self._lock:
            owner, content = self._arriving if offset else (prompt_id, b"")
            follows = (owner, len(content)) == (prompt_id, offset) and offset + len(piece) <= size
            require(follows, "stale", "The picture was interrupted. Choose it again.")
            content += piece
            if len(content) < size:
                self._arriving = prompt_id, content
                return None
            self._arriving, name = ("", b""), f"{secrets.token_hex(16)}.jpg"
            self._folder.restore()
            try:
                write_whole(self._original, content)
                write_whole(self._path / name, _shrunk(self._original))
            finally:
                delete_files([self._original])
            return name

    def delete(self, names: Iterable[str]) -> None:
        delete_files(self._path / name for name in names)


def _shrunk(file: Path) -> bytes:
    """Made from the upright pixels alone, so nothing says where or when a photo was taken."""
    try:
        photo = ImageFile.recognise(file)
        if photo is None:
            raise VideoError("That file is not a picture. Choose a JPEG, PNG, HEIC, WebP or GIF.")
        with closing(photo.frames()) as frames:
            picture = Image.fromarray(next(frames).image[:, :, ::-1])
    except VideoError as error:
        raise VideoError(str(error).replace(str(file), "That file")) from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
