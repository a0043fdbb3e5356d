"""Checks that posejudge installs from wheels alone, on each system and Python that the docs name.

    python -m benchmarks.install.wheels

It needs uv and the package index. Nothing from another system is run.
"""

from __future__ import annotations

import ast
import os
import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from benchmarks.support.checks import Checks
from posejudge.vision.models import litert
from posejudge.vision.models.files import ModelName, model_path

_ROOT = Path(__file__).resolve().parents[2]
_PYTHONS = "3.10", "3.11", "3.12"
_SYSTEMS = (
    "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin",
    "x86_64-manylinux_2_31", "aarch64-manylinux_2_31",
)  # fmt: skip
#: It installs there without LiteRT, and then says why the camera cannot judge.
_NO_LITERT = "x86_64-apple-darwin", "3.12"
_WAYS = {"uv": ["--group", "headless"], "pip": ["--no-config"]}


def _uv_pip(*words: object, system: str, python: str) -> subprocess.CompletedProcess[str]:
    target = "--python-platform", system, "--python-version", python, "--only-binary", ":all:"
    return subprocess.run(
        ["uv", "pip", *map(str, words), *target, "--quiet"],
        cwd=_ROOT,
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": "13.0"},
        capture_output=True,
        text=True,
    )


def _resolved(way: str, system: str, python: str) -> dict[str, str]:
    """Each package's version. It is empty if they do not resolve."""
    plain = "--no-header", "--no-annotate"
    done = _uv_pip("compile", "pyproject.toml", *_WAYS[way], *plain, system=system, python=python)
    print(done.stderr, end="")
    return dict(line.split("==") for line in done.stdout.split())


def lacking_from_litert(folder: Path) -> set[str]:
    """Of the modules, classes, methods and arguments that we use, those that this copy has not."""
    used: set[str] = set()
    offered: set[str] = set()
    for source in (_ROOT / "posejudge").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.ImportFrom) and "ai_edge_litert" in (node.module or ""):
                used.update(one.name for one in node.names)
                module = folder.joinpath(*str(node.module).split("."))
                offered.update(file.stem for file in module.glob("*.py"))
                if (file := module.with_suffix(".py")).is_file():
                    defined = ast.walk(ast.parse(file.read_bytes()))
                    offered.update(getattr(one, "name", getattr(one, "arg", "")) for one in defined)
    for node in ast.walk(ast.parse(Path(litert.__file__).read_bytes())):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self._interpreter":
            used.add(node.attr)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "Interpreter":
            used.update(str(keyword.arg) for keyword in node.keywords)
    return used - offered


def _other_models(folder: Path) -> set[str]:
    theirs = {name: folder / "mediapipe" / "modules" / name for name in get_args(ModelName)}
    return {
        name
        for name, file in theirs.items()
        if not file.is_file() or file.read_bytes() != model_path(name).read_bytes()
    }


def main() -> int:
    checks, opened = Checks(), set()
    for system, python, way in product(_SYSTEMS, _PYTHONS, _WAYS):
        where, versions = f"{way} on {system} with Python {python}", _resolved(way, system, python)
        checks.that(f"{where} gets one cv2", sum("opencv" in name for name in versions) == 1)
        has_litert = "ai-edge-litert" in versions
        checks.that(
            f"{where} gets LiteRT if it can", has_litert != ((system, python) == _NO_LITERT)
        )
        for package, faults in (
            ("ai-edge-litert", lacking_from_litert),
            ("mediapipe", _other_models),
        ):
            wanted = f"{package}=={versions.get(package)}"
            if package in versions and (system, wanted) not in opened:
                opened.add((system, wanted))
                with TemporaryDirectory() as folder:
                    alone = "--no-config", "--no-deps", "--target", folder
                    _uv_pip("install", wanted, *alone, system=system, python=python)
                    lacks = ", ".join(sorted(faults(Path(folder))))
                print(f"{system:24} {wanted:24} {f'lacks {lacks}' if lacks else 'has all we use'}")
                checks.that(f"{wanted} for {system} has all that we use", not lacks)
    return checks.report()


if __name__ == "__main__":
    sys.exit(main())
