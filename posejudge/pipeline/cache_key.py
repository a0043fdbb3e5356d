"""A digest of all that goes into a pose track, apart from the recording."""

from __future__ import annotations

import ast
import hashlib
import mmap
from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from posejudge.pipeline import extraction
from posejudge.turns import trackfile
from posejudge.vision.models.files import ModelName, model_path

_LIBRARIES = "ai-edge-litert", "av", "numpy", "pillow", "pi-heif"


def file_digest(path: Path) -> str:
    """The file must not be empty."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return hashlib.sha256(content).hexdigest()[:24]


@cache
def maker_digest() -> str:
    """Of the code, the model files and the libraries' versions."""
    import cv2

    models = (file_digest(model_path(name)) for name in get_args(ModelName))
    digest = hashlib.sha256(repr([*models, *map(version, _LIBRARIES), cv2.__version__]).encode())
    for source in sorted(track_sources()):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:24]


def track_sources() -> set[Path]:
    """Found by following imports, so that no list can fall behind a file that is added or moved."""
    found: set[Path] = set()
    waiting = [Path(extraction.__file__), Path(trackfile.__file__)]
    root = waiting[0].parents[extraction.__name__.count(".")]
    while waiting:
        if (source := waiting.pop()) not in found:
            found.add(source)
            for name in _imported(source):
                ours = root.joinpath(*name.split("."))
                waiting += filter(Path.is_file, [ours.with_suffix(".py"), ours / "__init__.py"])
    return found


def _imported(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        names = []
        if isinstance(node, ast.Import):
            names = [one.name for one in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}", *(f"{node.module}.{one.name}" for one in node.names)]
        yield from (name for name in names if name.startswith("posejudge."))
