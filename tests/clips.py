"""The sample clips, and ways to record them again."""

import json
import struct
from fractions import Fraction
from pathlib import Path

import av

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "sample_videos"
FIXTURES = ROOT / "tests" / "fixtures"
FOOTAGE = ROOT.parent / "shared" / "footage"

RULEBOOK = SAMPLES / "rulebook.mp4"
EAR, LEG = "right-finger-in-ear", "stand-on-right-leg"


def labelled(folder):
    return [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]


#: When the Gorilla in the rulebook's example puts a foot down.
FALL = next(c for c in labelled(SAMPLES) if c["file"] == RULEBOOK.name)["verdicts"][LEG]["at"]


def frames_of(path, start=0.0, stop=1e9):
    """Pairs of a time and a blue-green-red image."""
    with av.open(str(path)) as container:
        for frame in container.decode(video=0):
            if start <= frame.time < stop:
                yield frame.time, frame.to_ndarray(format="bgr24")


def record(path, frames, codec="libx264", pixels="yuv420p", container=None, muxer=None, **options):
    if codec == "libx264":
        options = {"preset": "ultrafast", "crf": "20", **options}
    with Path(path).open("w+b") as file, av.open(file, "w", container, muxer) as output:
        stream = None
        for time, image in frames:
            if stream is None:
                stream = output.add_stream(codec, 30, options)
                stream.height, stream.width = image.shape[:2]
                stream.pix_fmt = pixels
                stream.codec_context.time_base = Fraction(1, 600)
                if codec != "libx264":
                    stream.bit_rate = 5_000_000
            frame = av.VideoFrame.from_ndarray(image.copy(), "bgr24")
            frame.pts, frame.time_base = round(time * 600), Fraction(1, 600)
            output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return path


def set_matrix(path, a, b, c, d):
    """Write the matrix by which a phone says which way up its MP4 is."""
    data = bytearray(path.read_bytes())
    at = data.rindex(b"tkhd") + 44
    struct.pack_into(">5i", data, at, a << 16, b << 16, 0, c << 16, d << 16)
    path.write_bytes(data)


def assert_rulebook_verdict(verdict):
    assert verdict.discard == [LEG]
    assert abs(verdict.cards[LEG].at - FALL) <= 0.25
    assert verdict.cards[EAR].verdict == "kept"
