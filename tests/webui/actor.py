"""A camera whose Gorilla does as the test, or the teaching page, says."""

import base64
import json
from functools import cache

from posejudge.video.jpeg import encode
from tests.clips import ROOT, RULEBOOK, frames_of

_CAMERA = """
const clips = %s;
if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const unpack = (text) => createImageBitmap(new Blob([bytes(text)]));
  const unpackAll = (clip) => Promise.all(clip.map(unpack));
  const [holding, fallen, seated] = await Promise.all(clips.map(unpackAll));
  const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 720 });
  let frame = 0;
  window.drawActor = () => {
    const free = ["letting-go", "free"].includes(document.querySelector("aside")?.dataset.step);
    const clip = window.seated ? seated : (window.holding ?? !free) ? holding : fallen;
    const there = frame++ %% (2 * clip.length - 2);
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fffb" });
    pen.drawImage(clip[Math.min(there, 2 * clip.length - 2 - there)], 0, 0);
    if (performance.now() < window.lightUntil) pen.fillRect(0, 0, 720, 720);
  };
  setInterval(window.drawActor, 66);
  return canvas.captureStream();
};
"""


@cache
def actor():
    """The page's `holding` picks one leg or two, and `seated` a shrug in a chair."""
    images = [image for _, image in frames_of(RULEBOOK)]
    seated = [image for _, image in frames_of(ROOT / "sample_videos/decks/seated-shoulder.mp4")]
    parts = images[:75:2], images[105::2], seated[:60:2]
    clips = [[encode(image[:, 280:1000]) for image in clip] for clip in parts]
    return _CAMERA % json.dumps([[base64.b64encode(one).decode() for one in c] for c in clips])
