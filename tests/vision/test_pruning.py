"""A pruned model gives the outputs that were asked for, exactly as the whole one does."""

import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter

from posejudge.vision.models.files import model_path
from posejudge.vision.models.pruning import pruned


def outputs_of(content):
    model = Interpreter(model_content=content)
    model.allocate_tensors()
    (source,) = model.get_input_details()
    model.set_tensor(source["index"], np.random.default_rng(1).random(source["shape"], np.float32))
    model.invoke()
    return [model.get_tensor(output["index"]) for output in model.get_output_details()]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("pose_landmark/pose_landmark_full.tflite", (0, 1, 3, 4)),
        ("hand_landmark/hand_landmark_full.tflite", (1, 0)),
    ],
)
def test_the_kept_outputs_are_unchanged(name, kept):
    content = model_path(name).read_bytes()
    whole = outputs_of(content)
    for position, output in zip(kept, outputs_of(pruned(content, kept)), strict=True):
        np.testing.assert_allclose(output, whole[position], atol=1e-4)
