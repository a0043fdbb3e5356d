"""How party turns are dealt. Nothing is posed or drawn."""

from itertools import combinations

import pytest

from sample_videos.render.cards import CARDS, compatible
from sample_videos.render.clips.party import attempts


def cards_of(scene):
    return [hold.card for hold in scene.gorilla.holds]


@pytest.fixture(scope="module")
def turns():
    return [attempts(seed) for seed in range(100)]


def test_a_seed_decides_its_turn():
    assert attempts(7) == attempts(7)
    assert cards_of(attempts(7)[0]) != cards_of(attempts(8)[0])


def test_a_turn_has_two_to_six_compatible_cards(turns):
    hands = [cards_of(first) for first, *_ in turns]
    assert {len(hand) for hand in hands} == {2, 3, 4, 5, 6}
    assert all(compatible(a, b) for hand in hands for a, b in combinations(hand, 2))


def test_every_card_is_dealt(turns):
    assert {card for first, *_ in turns for card in cards_of(first)} == set(CARDS)


def test_another_attempt_keeps_the_same_cards(turns):
    for first, *others in turns:
        assert all(cards_of(other) == cards_of(first) for other in others)


@pytest.mark.parametrize(
    ("a", "b", "together"),
    [
        ("right-finger-in-ear", "stand-on-right-leg", True),
        ("stand-on-right-leg", "left-knee-up", True),
        ("kneel-on-left-knee", "kneel-on-right-knee", True),
        ("lean-left", "right-hand-in-air", True),
        ("lean-left", "left-hand-in-air", False),
        ("look-up", "look-down", False),
        ("stand-on-left-leg", "stand-on-right-leg", False),
        ("left-knee-up", "right-heel-up", False),
        ("left-hand-on-nose", "right-hand-on-nose", False),
    ],
)
def test_which_cards_one_body_can_hold(a, b, together):
    assert compatible(a, b) == compatible(b, a) == together
