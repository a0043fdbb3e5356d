"""Fits the network by AdamW, to a Laplace likelihood, so that it also learns its own errors."""

import math
from itertools import pairwise

import numpy as np

from posejudge.pose import Array
from posejudge.rules.figure import Figure
from posejudge.rules.learnt import OUTPUTS, inputs, mirror, run, to_scale
from training.truth import Samples, truth
from training.variation import filmed, roughened

_HIDDEN = (128, 96, 64)
_BATCH, _RATE, _DECAY = 256, 3e-3, 0.08
_IMPORTANCE = np.array([2, 0.5, 0.5, 1, 1, 1], np.float32)
# Without a floor, the many feet that are exactly level would be all that it cared about.
_LEAST_ERROR = np.log(np.array([0.2, 0.05, 0.05, 0.05, 0.05, 0.05], np.float32))


def fit(samples: Samples, epochs: int, seed: int = 0) -> list[Array]:
    """Each epoch varies every sample afresh, and shows it with its mirror image."""
    chance, true = np.random.default_rng(seed), truth(samples)
    wanted = to_scale(np.concatenate([true, mirror(true)])).astype(np.float32)
    sizes = inputs(Figure(filmed(samples, chance))).shape[1], *_HIDDEN, 2 * len(OUTPUTS)
    layers = [chance.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(sizes)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches = len(wanted) // _BATCH
    for epoch in range(epochs):
        rows = inputs(Figure(filmed(roughened(samples, chance), chance))).astype(np.float32)
        for index, batch in enumerate(np.array_split(chance.permutation(len(rows)), batches)):
            step = epoch * batches + index + 1
            rate = _RATE * min(1, step / 200) * math.cos(math.pi / 2 * step / epochs / batches) ** 2
            slopes = gradients(layers, rows[batch], wanted[batch])
            for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 + 1e-16 - square)
                mean += 1e-20  # A dead unit's would fade to subnormal numbers, which are slow.
                layer -= rate * (mean / np.sqrt(square) + _DECAY * layer)
    return layers


def gradients(layers: list[Array], rows: Array, wanted: Array) -> list[Array]:
    *found, last = run(layers, rows)
    miss, log_error = last[:, : len(OUTPUTS)] - wanted, last[:, len(OUTPUTS) :]
    # The square root keeps hard samples from being written off as noise.
    sureness = np.exp(-np.maximum(log_error, _LEAST_ERROR) / 2)
    pull = np.sign(miss) * sureness
    # A median would call a foot level until it was more likely up than down. A mean rises evenly.
    pull[:, 0] = np.clip(2 * miss[:, 0], -3, 3) * sureness[:, 0]
    spread = np.maximum(1 - (np.abs(miss) + 0.02) * np.exp(-log_error.clip(-6, 6)), -10)
    slope = np.hstack([pull * _IMPORTANCE, 0.3 * spread]) / len(rows)
    slopes = []
    for layer, before in zip(layers[::-1], found[::-1], strict=True):
        slopes.append(np.vstack([before.T @ slope, slope.sum(axis=0)]))
        if before is not rows:
            slope = (slope @ layer[:-1].T) * (before > 0)
    return slopes[::-1]
