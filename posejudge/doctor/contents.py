"""The files that come with posejudge: the rules, the page, the demo clip and the models."""

from __future__ import annotations

import os
import re
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from posejudge.doctor.finding import REINSTALL, Finding
from posejudge.pipeline import extraction
from posejudge.pose import ALL_CLOSE_UPS, View
from posejudge.rules.format.files import load_rules
from posejudge.support import resources
from posejudge.video.selection import Selection

_LINK = re.compile(
    r"""(?:["'(](?=/static/)|(?:\bfrom|\bimport)\s*\(?["']|\burl\(["']?)"""
    r"""([\w./-]+\.(?:m?js|css|woff2|svg|png|jpg))["')]"""
)


def rules() -> Finding:
    return Finding("rules", "ok", f"{len(load_rules().cards)} cards")


def page(static: Path | None = None) -> Finding:
    """Follows the page's own links, so that no list of its files has to be kept."""
    static = static or _static()
    waiting, seen = [static / "index.html", *static.glob("*.html")], set[Path]()
    while waiting:
        if (file := waiting.pop()) in seen:
            continue
        seen.add(file)
        if file.suffix in (".html", ".js", ".mjs", ".css") and file.is_file():
            for link in _LINK.findall(file.read_text(encoding="utf-8", errors="replace")):
                folder = static.parent if link.startswith("/") else file.parent
                waiting.append(Path(os.path.normpath(folder / link.lstrip("/"))))
    if missing := sorted(file.name for file in seen if not file.is_file()):
        return Finding("page", "fail", f"missing: {', '.join(missing)}", REINSTALL)
    return Finding("page", "ok", f"{len(seen)} files")


def clip() -> Finding:
    if not resources.DEMO_CLIP.is_file():
        return Finding("clip", "fail", f"{resources.DEMO_CLIP} is missing", REINSTALL)
    return Finding("clip", "ok", "the demo clip is there")


def models() -> Finding:
    with closing(extraction.open_estimator(ALL_CLOSE_UPS, Selection())) as estimator:
        if not resources.DEMO_CLIP.is_file():
            return Finding("models", "ok", "they load")
        frames = extraction.open_file(resources.DEMO_CLIP).frames(stop=0.2)
        if any(estimator.see(frame).view == View.FOUND for frame in frames):
            return Finding("models", "ok", "they load, and find the Gorilla in the demo clip")
    return Finding("models", "fail", "they load, but find nobody in the demo clip", REINSTALL)


def _static() -> Path:
    package = find_spec("webui")
    return Path(package.origin if package and package.origin else "webui/none").parent / "static"
