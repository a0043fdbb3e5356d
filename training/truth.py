"""Reads shards, and measures on their skeletons what the network is to give."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from posejudge.pose import Array
from posejudge.rules.figure import Axes
from posejudge.rules.learnt import STANDING_HIPS
from posejudge.rules.vectors import unit

Samples = dict[str, Array]
# How far the ankle of a kneeling leg is off the floor, as a share of the standing hips' height.
_INSTEP = 0.095


def load(paths: Iterable[Path]) -> Samples:
    """Leaves out the figures that the pose model read back to front."""
    shards = [dict(np.load(path)) for path in paths]
    samples = {name: np.concatenate([shard[name] for shard in shards]) for name in shards[0]}
    seen, true = samples["points"][:, [[11, 12], [23, 24]], :2], samples["pixels"][:, :2]
    plain, swapped = (np.abs(seen - one).sum(axis=(1, 2, 3)) for one in (true, true[:, :, ::-1]))
    return {name: values[plain < 1.5 * swapped] for name, values in samples.items()}


def truth(samples: Samples) -> Array:
    """Samples, OUTPUTS."""
    scale = STANDING_HIPS / samples["standing"][:, None]
    shoulders, hips, knees, ankles, _ = samples["joints"].transpose(1, 0, 2, 3)
    soles = samples["soles"][..., 1].min(axis=2)
    insteps = np.maximum(ankles[..., 1] - _INSTEP * samples["standing"][:, None], 0)
    feet = np.where(soles > ankles[..., 1] - 0.02, insteps, soles)
    heights = np.column_stack([feet[:, 0] - feet[:, 1], knees[..., 1], hips[..., 1].mean(axis=1)])

    across = unit(shoulders[:, 0] - shoulders[:, 1]) + unit(hips[:, 0] - hips[:, 1])
    trunk = Axes.of(across, (shoulders - hips).mean(axis=1))
    bow = np.arctan2(-trunk.forward[:, 1], trunk.up[:, 1])
    lean = np.arcsin(-trunk.left[:, 1])
    return np.column_stack([heights * scale, np.degrees(bow), np.degrees(lean)])
