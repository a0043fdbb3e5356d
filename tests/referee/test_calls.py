import pytest

from posejudge.pose import Track
from posejudge.referee.turn import Turn
from tests.stick import BOOK, on_one_leg, stick

H, B, U = "held", "broken", "unseen"


@pytest.mark.parametrize(
    ("stretches", "verdict", "at"),
    [
        pytest.param([(4, H)], "kept", None, id="held throughout"),
        pytest.param([(2, H), (0.3, B), (2, H)], "kept", None, id="a slip is forgiven"),
        pytest.param([(2, H), (0.6, B), (2, H)], "dropped", 2, id="a break is not"),
        pytest.param([(1, H), (0.3, B)] * 4, "kept", None, id="held time resets the clock"),
        pytest.param(
            [(3, H), (0.3, B), (1, U), (0.3, B)], "dropped", 3, id="unseen time pauses it"
        ),
        pytest.param([(3, H), (0.3, B), (1, U), (1, H)], "kept", None, id="and adds nothing"),
        pytest.param([(2, B)], "dropped", 0, id="never held"),
        pytest.param([(3, H), (2, U)], "unsure", None, id="unseen for over a third"),
        pytest.param([(9, H), (3.2, U), (9, H)], "unsure", None, id="unseen for 3 s"),
        pytest.param([(9, H), (2.5, U), (9, H)], "kept", None, id="unseen for less"),
        pytest.param([(1, H), (1, B), (5, U)], "dropped", 1, id="hiding saves no dropped card"),
        pytest.param([(2, H), (4, "frozen")], "unsure", None, id="a frozen hold"),
        pytest.param([(2, H), (0.2, B), (4, "frozen")], "unsure", None, id="a frozen slip"),
        pytest.param([(2, H), (4, "lost")], "unsure", None, id="the Gorilla leaves"),
    ],
)
def test_verdict(stretches, verdict, at):
    result = on_one_leg(stretches)
    assert result.verdict == verdict
    assert result.at == (None if at is None else pytest.approx(at, abs=0.1))


def test_a_drop_says_why_and_the_timeline_goes_on():
    result = on_one_leg([(1, H), (1, B), (1, H)])
    assert result.reason == "left foot touched the floor"
    assert [stretch.state for stretch in result.timeline] == [H, B, H]


@pytest.mark.parametrize(
    ("doing", "reason"),
    [
        (U, "could not see both feet"),
        ("lost", "hidden or out of the picture"),
        ("frozen", "frozen"),
    ],
)
def test_an_unsure_card_says_why(doing, reason):
    assert reason in on_one_leg([(1, H), (4, doing)]).reason


@pytest.mark.parametrize(("slip", "dropped_by"), [(0.33, {"strict"}), (0.55, {"strict", "normal"})])
def test_presets_differ_in_grace(slip, dropped_by):
    turn = [(1, H), (slip, B), (1, H)]
    presets = "gentle", "normal", "strict"
    assert {name for name in presets if on_one_leg(turn, name).at} == dropped_by


def test_getting_into_position_is_harder_than_staying_in_it():
    card = BOOK.card("stand-on-right-leg")
    between = (card.conditions[0].enter + card.conditions[0].stay) / 2

    def last_state(first):
        turn = Turn([card], 0.4)
        turn.judge(Track.of([stick(n / 30, first if n < 30 else between) for n in range(60)]))
        return turn.finish(2).cards[card.id].timeline[-1].state

    assert (last_state(0.6), last_state(0)) == (H, B)


def test_frames_that_never_came_cost_no_card(book):
    turn = Turn(book.pick("stand-on-right-leg"), 0.4)
    before = [stick(n / 30, 0.6 if n < 55 else 0) for n in range(60)]
    turn.judge(Track.of([*before, *(stick(3 + n / 30, 0.6) for n in range(60))]))
    result = turn.finish(5).cards["stand-on-right-leg"]
    assert result.verdict == "kept"
    assert result.seconds(U) == pytest.approx(1, abs=0.05)
