"""Where the model files are: inside MediaPipe's wheel."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from posejudge.errors import InstallError

ModelName = Literal[
    "pose_landmark/pose_landmark_full.tflite",
    "pose_detection/pose_detection.tflite",
    "face_detection/face_detection_short_range.tflite",
    "face_landmark/face_landmark.tflite",
    "hand_landmark/hand_landmark_full.tflite",
]


def model_path(name: ModelName) -> Path:
    # Finding the package does not import it, which would take seconds.
    package = find_spec("mediapipe")
    path = Path(package.origin if package and package.origin else "").parent / "modules" / name
    if not path.is_file():
        raise InstallError(
            f"the model {name} is missing: install posejudge again, which brings mediapipe"
        )
    return path
