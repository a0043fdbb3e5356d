"""Turns a library that will not load into a line that says what to install."""

from __future__ import annotations

import os
import platform
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from posejudge.errors import InstallError

_VISUAL_CPP = "the Visual C++ Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe"
# What OpenCV's desktop build, which pip installs, needs on a bare Linux: on Debian, and on Fedora.
_PACKAGES = {
    "libGL": ("libgl1", "mesa-libGL"),
    "libglib": ("libglib2.0-0", "glib2"),
    "libgthread": ("libglib2.0-0", "glib2"),
    "libxcb": ("libxcb1", "libxcb"),
}


@contextmanager
def native_libraries() -> Iterator[None]:
    """Wrap the first import of `video`, `vision` or `drawing` in this."""
    if sys.platform == "win32":
        # With these on, some webcams take minutes to open. It must be set before OpenCV loads.
        os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
    # Its notice is for developers, and a host would see it on every command.
    warnings.filterwarnings("ignore", "ai-edge-litert support for Python", FutureWarning)
    try:
        yield
    except ImportError as error:
        raise InstallError(_advice(error)) from error


def _advice(error: ImportError) -> str:
    message = " ".join(str(error).split())
    if missing := re.search(r"(lib[A-Za-z]+)[\w.+-]*\.so[\d.]*", message):
        line = f"the system library {missing[0]} is missing"
        if missing[1] not in _PACKAGES:
            return f"{line}: install the package that provides it"
        debian, fedora = _PACKAGES[missing[1]]
        return f"{line}: run `sudo apt install {debian}` (on Fedora, `sudo dnf install {fedora}`)"
    if "DLL load failed" in message:
        return f"Microsoft's Visual C++ runtime is missing ({message}): install {_VISUAL_CPP}"
    if (sys.platform, platform.machine(), sys.version_info[:2]) == ("darwin", "x86_64", (3, 12)):
        return "the models cannot run on an Intel Mac with Python 3.12: install posejudge on 3.11"
    return f"a library could not be loaded ({message}): install posejudge again"
