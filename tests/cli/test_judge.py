import wave

import av
import numpy as np
import pytest

from tests.clips import EAR, FALL, LEG, RULEBOOK, frames_of, record

CARDS = "--cards", f"{EAR},{LEG}"


def test_json_is_all_that_is_printed(program):
    ran = program("judge", RULEBOOK, "--cards", f"{EAR.upper()}, {LEG}", "--json")
    at = ran.json["cards"][LEG]["at"]
    assert (ran.err, at) == ("", pytest.approx(FALL, abs=0.25))
    assert ran.json == {
        "seconds": 5.0,
        "frames": 150,
        "discard": [LEG],
        "cards": {
            EAR: {"verdict": "kept", "at": None, "reason": None, "timeline": [[0, 5, "held"]]},
            LEG: {
                "verdict": "dropped",
                "at": at,
                "reason": "left foot touched the floor",
                "timeline": [[0, at, "held"], [at, 5, "broken"]],
            },
        },
    }


def test_a_span_keeps_the_files_clock(cli):
    verdict = cli("judge", RULEBOOK, *CARDS, "--from", "0:01", "--to", "2,5", "--json").json
    assert (verdict["seconds"], verdict["cards"][LEG]["timeline"]) == (1.5, [[1, 2.5, "held"]])


def test_a_rules_file_changes_the_call(cli, tmp_path):
    (tmp_path / "r.toml").write_text("[presets.normal]\ngrace = 3")
    arguments = "judge", RULEBOOK, "--cards", LEG, "--from", 4, "--json"
    assert cli(*arguments).json["discard"] == [LEG]
    assert cli(*arguments, "--rules", tmp_path / "r.toml").json["discard"] == []


def test_nobody_in_the_picture_is_unsure(cli, tmp_path):
    wall = ((time, image[:, :400]) for time, image in frames_of(RULEBOOK, stop=1))
    ran = cli("judge", record(tmp_path / "wall.mp4", wall), *CARDS)
    assert ran.status == 0
    assert ran.out.count("unsure") == 2
    assert "nobody was found in the picture" in ran.out
    assert "Discard: nothing" in ran.out


def test_the_annotated_video_plays_in_browsers_and_marks_the_foot(cli, tmp_path):
    film = tmp_path / "new folder" / "out.mp4"
    assert cli("judge", RULEBOOK, *CARDS, "--from", 2, "--to", 4, "--annotate", film).status == 0
    with av.open(str(film)) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
    assert film.read_bytes().index(b"moov") < film.read_bytes().index(b"mdat")
    pictures = [image for _, image in frames_of(film)]
    assert len(pictures) == 61

    def red(image):
        left_foot = image[540:, 660:900].astype(int)
        return np.count_nonzero(np.abs(left_foot - (92, 92, 255)).max(axis=2) < 40)

    assert red(pictures[5]) == 0
    assert red(pictures[45]) > 1000


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "notes.txt").write_text("Bring bananas.\n" * 500)
    (tmp_path / "noise.mp4").write_bytes(np.random.default_rng(0).bytes(20_000))
    (tmp_path / "turn.mp4").write_bytes(RULEBOOK.read_bytes())
    (tmp_path / "begun.mp4").write_bytes(RULEBOOK.read_bytes()[:40])
    with wave.open(str(tmp_path / "sound.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.mp4 --cards bow", "missing.mp4 does not exist"),
        ("empty.mp4 --cards bow", "empty.mp4 is empty"),
        ("notes.txt --cards bow", "notes.txt is not a video"),
        ("noise.mp4 --cards bow", "noise.mp4 is not a video"),
        ("begun.mp4 --cards bow", "begun.mp4 is an unfinished recording"),
        ("sound.wav --cards bow", "only sound"),
        (". --cards bow", "not a saved turn"),
        ("turn.mp4", "--cards"),
        ("turn.mp4 --cards ,", "no card was named"),
        ("turn.mp4 --cards bwo", 'did you mean "bow"'),
        ("turn.mp4 --cards bow --from 3 --to 2", "--from (3 s) is after --to (2 s)"),
        ("turn.mp4 --cards bow --from 60", "ends at 5.0 s"),
        ("turn.mp4 --cards bow --from nan", "--from"),
        ("turn.mp4 --cards bow --to -1", "--to"),
        ("turn.mp4 --cards bow --gorilla 3,4", "--gorilla"),
        ("turn.mp4 --cards bow --preset harsh", "gentle, normal, strict"),
        ("turn.mp4 --cards bow --rules none.toml", "none.toml does not exist"),
        ("turn.mp4 --cards bow --annotate turn.mp4", "would overwrite"),
        ("turn.mp4 --cards bow --annotate notes.txt/a.mp4", "cannot be written"),
        ("turn.mp4 --cards bow --save .", "already in use"),
        ("missing.mp4 --cards bow --annotate turn.mp4 --save new", "does not exist"),
        ("turn.mp4 --cards bow --jsno", "--json"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(cli, files, arguments, cause):
    before = {path: path.read_bytes() for path in files.iterdir()}
    assert cause in cli("judge", *arguments.split()).refusal
    assert {path: path.read_bytes() for path in files.iterdir()} == before


def test_a_missing_system_library_names_its_package(program, tmp_path):
    fault = "libGL.so.1: cannot open shared object file: No such file or directory"
    (tmp_path / "cv2.py").write_text(f"raise ImportError({fault!r})")
    for arguments in ["demo"], ["judge", RULEBOOK, *CARDS], ["watch", *CARDS]:
        assert "apt install libgl1" in program(*arguments, PYTHONPATH=str(tmp_path)).refusal
