"""Short clips and photos of the rulebook's example, in which every call is plain."""

import json
import shutil
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from tests.clips import FALL, FIXTURES, LEG, RULEBOOK, frames_of, record


@pytest.fixture(scope="session")
def media(tmp_path_factory):
    folder = tmp_path_factory.mktemp("media")
    images = [cv2.resize(image, (640, 360)) for _, image in [*frames_of(RULEBOOK)][::3]]
    up, down = images[:10], images[round(FALL * 10) + 5 :][:10]

    def photo(name, image):
        cv2.imwrite(str(folder / name), image)
        return folder / name

    def clip(name, images):
        return record(folder / name, ((n / 10, image) for n, image in enumerate(images)))

    def rules(name, text):
        (folder / name).write_text(text)
        return folder / name

    return SimpleNamespace(
        up=up,
        down=down,
        held=photo("held.jpg", up[0]),
        broken=photo("broken.jpg", down[-1]),
        selfie=photo("selfie.jpg", up[0][:, ::-1]),
        # On the left the foot is up, and on the right it is down.
        pair=photo("pair.jpg", np.hstack([up[0][:, 160:480], down[-1][:, 160:480]])),
        # The foot is up for one second, and down for the next.
        fall=clip("fall.mp4", up + down),
        patient=rules("patient.toml", "[presets.patient]\ngrace = 10\nease = 0\n"),
        impossible=rules(
            "impossible.toml", f"[cards.{LEG}.conditions.lifted]\nenter = 5.0\nstay = 4.0\n"
        ),
    )


@pytest.fixture
def labelled(media, tmp_path):
    """A folder of footage, whose labels are true."""
    folder = tmp_path / "footage"
    folder.mkdir()
    lines = []
    for photo, state in (media.held, "held"), (media.broken, "broken"):
        shutil.copy(photo, folder)
        lines.append(json.dumps({"file": photo.name, "labels": {LEG: state}}))
    (folder / "labels.jsonl").write_text("\n".join(lines))
    return folder


@pytest.fixture(scope="session")
def expected():
    """What the first release showed of its data folder."""
    return json.loads((FIXTURES / "v1" / "data" / "expected.json").read_text())
