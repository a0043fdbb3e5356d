"""Imports run one way."""

import ast

import pytest

from tests.clips import ROOT

PACKAGE = ROOT / "posejudge"
PURE = {"pose", "errors", "text"}
ALLOWED = {
    "video": PURE,
    "vision": {*PURE, "video"},
    "rules": PURE,
    "referee": {*PURE, "rules"},
    "games": PURE,
    "tuning": {*PURE, "rules", "referee"},
    "teaching": {*PURE, "rules", "referee"},
}


def imports(package):
    for path in (PACKAGE / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (name.name.split(".") for name in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), name.name] for name in node.names)


@pytest.mark.parametrize("package", ALLOWED)
def test_a_layer_imports_only_those_before_it(package):
    ours = {name[1] for name in imports(package) if name[0] == "posejudge"}
    assert ours and ours <= {package, *ALLOWED[package]}


@pytest.mark.parametrize("package", ["rules", "referee", "tuning", "teaching", "games"])
def test_the_deciding_layers_have_no_pixels_files_or_clock(package):
    outside = {name[0] for name in imports(package)}
    assert not outside & {"cv2", "av", "PIL", "ai_edge_litert", "os", "pathlib", "time"}
