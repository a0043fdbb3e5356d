"""Data that ships with the package: inside it in a wheel, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

RULES = _ROOT / "pose_rules"
FILM_FONT = _PACKAGE / "drawing" / "lilita-one.ttf"
#: The pages' pictures, which the film shares.
PICTURES = _PACKAGE.parent / "webui" / "static" / "img"
DEMO_CLIP = _ROOT / "sample_videos" / "rulebook.mp4"
