import pytest

from posejudge.evaluation.metrics import mark_clip, mark_photo, summarise
from posejudge.referee.verdict import Stretch

H, B, U = "held", "broken", "unseen"
DROP = [(0, 2, H), (3, 5, B)]


@pytest.mark.parametrize(
    ("labels", "timeline", "figure", "share"),
    [
        ([(0, 2, H)], [(0, 1, H), (1, 1.4, B), (1.4, 2, H)], "holds_kept", 1),
        ([(0, 2, H)], [(0, 1, H), (1, 1.5, B), (1.5, 2, H)], "holds_kept", 0),
        ([(0, 2, H)], [(0, 1.7, H), (1.7, 9, B)], "holds_kept", 1),
        ([(0, 0.9, H)], [(0, 2, B)], "holds_kept", None),
        ([(0, 2, B)], [(0, 1.5, U), (1.5, 2, B)], "breaks_caught", 1),
        ([(0, 2, B)], [(0, 2, U)], "breaks_caught", 0),
        (DROP, [(0, 1.7, H), (1.7, 5, B)], "drops_on_time", 1),
        (DROP, [(0, 1.6, H), (1.6, 5, B)], "drops_on_time", 0),
        (DROP, [(0, 3.4, H), (3.4, 5, B)], "drops_on_time", 0),
        ([(0, 2, H), (4.1, 5, B)], [(0, 5, H)], "drops_on_time", None),
        ([(0, 2, U)], [(0, 2, H)], "unseen_spared", 1),
        ([(0, 2, U)], [(0, 2, B)], "unseen_spared", 0),
        ([(0, 1, H), (2, 6, H)], [(0, 3, H), (3, 6, U)], "held_agreement", (1 + 0.25) / 2),
    ],
)
def test_a_clip(labels, timeline, figure, share):
    stretches = ([Stretch(*one) for one in some] for some in (labels, timeline))
    assert summarise(mark_clip("a", "bow", *stretches))[figure][0] == share


@pytest.mark.parametrize(
    ("label", "judged", "figure", "score"),
    [(H, U, "held_agreement", 0), (B, B, "broken_agreement", 1), (U, H, "unseen_spared", 1)],
)
def test_a_photo(label, judged, figure, score):
    (mark,) = mark_photo("a", "bow", label, judged)
    assert (mark.figure, mark.score) == (figure, score)
