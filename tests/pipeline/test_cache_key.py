import shutil
import subprocess
import sys

import pytest

from posejudge.pipeline import cache_key
from tests.clips import ROOT


def test_the_key_covers_all_the_code_that_makes_a_track_and_no_rule():
    package, sources = ROOT / "posejudge", cache_key.track_sources()
    vision = {path for path in package.glob("vision/**/*.py") if path.name != "__init__.py"}
    others = "pose.py", "pipeline/extraction.py", "video/movie.py", "turns/trackfile.py"
    assert sources >= {*vision, *(package / name for name in others)}
    assert not sources & {*package.glob("rules/*.py"), *package.glob("referee/*.py")}


def test_a_file_that_has_moved_still_counts(tmp_path):
    package = shutil.copytree(ROOT / "posejudge", tmp_path / "posejudge")
    moved = (package / "vision/repeats.py").rename(package / "support/moved.py")
    user = package / "vision/details.py"
    user.write_text(user.read_text().replace("vision.repeats", "support.moved"))
    script = "from posejudge.pipeline.cache_key import *; print(maker_digest())"
    keys = []
    for line in "", "", "CHANGED = True\n":
        moved.write_text(moved.read_text() + line)
        keys.append(subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path))
    assert keys[0] == keys[1] != keys[2]


@pytest.mark.parametrize("name", ["model_path", "version"])
def test_another_model_or_library_changes_the_key(monkeypatch, name):
    before = cache_key.maker_digest()
    monkeypatch.setattr(cache_key, name, lambda _: ROOT / "LICENSE")
    assert cache_key.maker_digest.__wrapped__() != before
