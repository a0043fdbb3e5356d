"""Python, and the libraries that are installed beside posejudge."""

from __future__ import annotations

import platform
from importlib import import_module, metadata

from posejudge.doctor.finding import REINSTALL, Finding
from posejudge.support.native import native_libraries

#: Any one of these will do.
_OPENCVS = (
    "opencv-python", "opencv-contrib-python",
    "opencv-python-headless", "opencv-contrib-python-headless",
)  # fmt: skip
_NATIVE = "cv2", "av", "PIL.Image", "pi_heif", "ai_edge_litert.interpreter"


def python() -> Finding:
    from packaging.specifiers import SpecifierSet

    version, ours = platform.python_version(), metadata.metadata("posejudge")
    system = f"{platform.system().replace('Darwin', 'macOS')} {platform.machine()}"
    message = f"posejudge {ours['Version']} on Python {version}, {system}"
    facts = {"posejudge": ours["Version"], "python": version, "system": system}
    if SpecifierSet(ours["Requires-Python"]).contains(version.rstrip("+"), prereleases=True):
        return Finding("python", "ok", message, facts=facts)
    return Finding("python", "fail", message, "Install posejudge on Python 3.10 to 3.12.", facts)


def versions() -> Finding:
    from packaging.requirements import Requirement

    listed = map(Requirement, metadata.requires("posejudge") or [])
    needed = [one for one in listed if not one.marker or one.marker.evaluate({"extra": ""})]
    opencv = next(filter(None, map(_version, _OPENCVS)), None)
    found = {one.name: opencv if one.name in _OPENCVS else _version(one.name) for one in needed}
    if missing := [name for name, version in found.items() if not version]:
        return Finding("libraries", "fail", f"missing: {', '.join(missing)}", REINSTALL, found)
    wrong = [
        f"{one.name} is {found[one.name]}, and should be {one.specifier}"
        for one in needed
        if not one.specifier.contains(found[one.name] or "", prereleases=True)
    ]
    if wrong:
        return Finding("libraries", "warn", "; ".join(wrong), REINSTALL, found)
    return Finding("libraries", "ok", f"all {len(found)} are at the right versions", facts=found)


def opencv() -> Finding:
    builds = [name for name in _OPENCVS if _version(name)]
    if len(builds) < 2:
        return Finding("opencv", "ok", "no second build is installed")
    # The builds share their files, so removing one breaks whichever is left.
    return Finding(
        "opencv",
        "warn",
        f"{' and '.join(builds)} overwrite each other's files",
        f"With uv, run `uv sync --reinstall`. Else run `pip uninstall {' '.join(builds)}`, "
        "then install posejudge again.",
    )


def system_libraries() -> Finding:
    with native_libraries():
        for module in _NATIVE:
            import_module(module)
    return Finding("system", "ok", "the picture and model libraries load")


def _version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None
