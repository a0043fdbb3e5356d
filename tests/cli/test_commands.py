import json
import signal
import subprocess
import sys

import pytest

from tests.clips import EAR, FALL, LEG, ROOT, RULEBOOK, frames_of, record


@pytest.mark.parametrize("arguments", [["--help"], ["cards"], ["judge", "--help"]])
def test_quick_answers_load_no_vision_library(program, arguments):
    ran = program(*arguments, python=["-X", "importtime"])
    loaded = {line.rsplit("|", 1)[-1].strip() for line in ran.err.splitlines()}
    assert (ran.status, "click" in loaded) == (0, True)
    assert not loaded & {"mediapipe", "ai_edge_litert", "cv2", "av"}


def test_cards(cli):
    listed = {card["id"]: card for card in cli("cards", "--json").json}
    wanted = {"name": "Stand on right leg", "part": "right-leg", "in_deck": True}
    assert listed[LEG].items() >= wanted.items()
    for text in cli("cards").out, (ROOT / "docs" / "cards.md").read_text(encoding="utf-8"):
        assert [card for card in listed if card not in text] == []


def test_demo_on_a_console_without_unicode(program):
    ran = program("demo", PYTHONIOENCODING="ascii")
    assert (ran.status, ran.err) == (0, "")
    for words in f"Discard: {LEG}", "left foot touched the floor", "####___", "Try next":
        assert words in ran.out


def test_watch_prints_the_drop_and_ends_with_the_verdict(cli):
    ran = cli("watch", "--cards", f"{EAR},{LEG}", "--camera", RULEBOOK)
    events = [json.loads(line) for line in ran.out.splitlines()]
    assert [event for event in events if event["event"] == "dropped"] == [
        {
            "event": "dropped",
            "card": LEG,
            "at": pytest.approx(FALL, abs=0.5),
            "reason": "left foot touched the floor",
        }
    ]
    assert (events[-1]["event"], events[-1]["discard"], ran.err) == ("verdict", [LEG], "")


def test_watch_tells_of_a_frozen_picture(cli, tmp_path):
    _, image = next(frames_of(RULEBOOK))
    still = record(tmp_path / "a.mp4", ((frame / 10, image) for frame in range(35)))
    ran = cli("watch", "--cards", LEG, "--camera", still)
    assert "frozen" in ran.err
    assert json.loads(ran.out.splitlines()[-1])["cards"][LEG]["verdict"] == "unsure"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_watch_with_a_verdict():
    command = [sys.executable, "-m", "posejudge", "watch", "--cards", LEG, "--camera", RULEBOOK]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watching:
        watching.stdout.readline()
        watching.send_signal(signal.SIGINT)
        out, err = watching.communicate(timeout=60)
    verdict = json.loads(out.splitlines()[-1])
    assert (watching.returncode, err, verdict["event"]) == (0, b"", "verdict")
    assert verdict["seconds"] < 5


@pytest.mark.parametrize(("camera", "cause"), [("97", "camera 97"), ("no.mp4", "does not exist")])
def test_watch_without_a_camera(cli, camera, cause):
    assert cause in cli("watch", "--cards", "bow", "--camera", camera).refusal
