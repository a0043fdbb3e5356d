"""The network's errors beside those of plain geometry, as a Markdown table."""

from collections.abc import Iterator, Sequence

import numpy as np

from posejudge.pose import Array
from posejudge.rules.figure import Figure
from posejudge.rules.learnt import OUTPUTS, estimate_with
from posejudge.rules.measures import MEASURES
from posejudge.rules.places import place
from training.truth import Samples, truth
from training.variation import filmed

_GEOMETRY = {
    "feet": ("clearance", "left-foot", "right-foot"),
    "left-knee": ("clearance", "left-knee", "floor"),
    "hips": ("height", "hips", "floor"),
    "bow": ("trunk-bow",),
    "lean": ("trunk-lean",),
}


def table(layers: Sequence[Array], samples: Samples) -> Iterator[str]:
    """Mean absolute errors."""
    yield "| output | `down` | geometry | network | as the network expects |"
    yield "|---|---|---|---|---|"
    true = truth(samples)
    for knowing, label in (1, "known"), (0, "unknown"):
        track = filmed(samples, np.random.default_rng(0), knowing)
        figure = Figure(track)
        # These pictures are cropped in name only, so nothing has left them.
        figure.doubts = np.zeros_like(track.heat)
        values, errors = estimate_with(layers, figure)
        for name, (measure, *points) in _GEOMETRY.items():
            column = OUTPUTS.index(name)
            old = MEASURES[measure].read(figure, *(place(figure, one) for one in points)).value
            misses = old - true[:, column], values[:, column] - true[:, column], errors[:, column]
            decimals = 1 if MEASURES[measure].in_degrees else 3
            cells = (f"{np.abs(miss).mean():.{decimals}f}" for miss in misses)
            yield f"| {' | '.join([name, label, *cells])} |"
