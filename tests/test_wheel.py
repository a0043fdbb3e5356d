"""A checkout hides whatever the wheel lacks."""

import shutil
import subprocess
import zipfile

import pytest

from tests.clips import ROOT, RULEBOOK


def files_in(folder):
    files = (path for path in (ROOT / folder).rglob("*") if path.is_file())
    # A file manager may leave hidden files about.
    wanted = (path for path in files if path.suffix != ".pyc" and path.name[0] != ".")
    return {path.relative_to(ROOT).as_posix() for path in wanted}


@pytest.mark.skipif(not shutil.which("uv"), reason="the wheel is built with uv")
def test_the_wheel_holds_the_code_the_rules_the_page_and_the_demo_clip(tmp_path):
    subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    held = {name for name in names if ".dist-info/" not in name and "/." not in name}
    data = {*files_in("pose_rules"), RULEBOOK.relative_to(ROOT).as_posix()}
    bundled = {f"posejudge/_bundled/{name}" for name in data}
    assert held == files_in("posejudge") | files_in("webui") | bundled
