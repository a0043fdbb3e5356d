"""A run that is stopped leaves a folder from which it can go on."""

import pytest

from sample_videos.render.folder import finished, new_clip


def add(folder, file):
    with new_clip(folder, {"file": file}) as path:
        path.write_bytes(b"video")


def test_a_stopped_clip_leaves_nothing_behind(tmp_path):
    add(tmp_path, "a.mp4")
    with pytest.raises(KeyboardInterrupt), new_clip(tmp_path, {"file": "b.mp4"}) as path:
        path.write_bytes(b"vid")
        raise KeyboardInterrupt
    assert finished(tmp_path) == {"a.mp4": {"file": "a.mp4"}}
    assert {path.name for path in tmp_path.iterdir()} == {"a.mp4", "labels.jsonl"}


def test_a_finished_clip_has_both_a_file_and_a_line(tmp_path):
    add(tmp_path, "a.mp4")
    add(tmp_path, "b.mp4")
    (tmp_path / "a.mp4").unlink()
    (tmp_path / "c.mp4").touch()
    assert list(finished(tmp_path)) == ["b.mp4"]
