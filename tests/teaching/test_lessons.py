"""Lessons from a stick figure, whose right answers are known by construction."""

import numpy as np
import pytest

from posejudge.errors import LessonError
from posejudge.pose import JOINTS, OTHER_SIDE, Track, View
from posejudge.rules.format.amend import amend
from posejudge.rules.format.files import rules_over_built_in
from posejudge.teaching import card_id, teach
from posejudge.teaching.trial import shares
from tests.stick import BOOK, FEET, stick

HAND_UP, FOOT_UP = {"right_hand": 2.0}, {"left_foot": 0.6}


def take(*stretches, fps=15):
    """Each stretch is its seconds, and what the figure does."""
    doings = [doing for seconds, doing in stretches for _ in range(round(seconds * fps))]
    return Track.of([stick(frame / fps, **doing) for frame, doing in enumerate(doings)])


def doing(**position):
    return take((2, position))


def mirrored(track):
    flipped = track[np.arange(len(track))]
    flipped.points[:] = track.points[:, OTHER_SIDE] * (-1, 1, 1) + (1280, 0, 0)
    flipped.world[:] = track.world[:, OTHER_SIDE] * (-1, 1, 1)
    flipped.face[:] = np.nan
    return flipped


def bent(track, lean=0, bow=0):
    """The same take, with all that is above the hips tipped to the left and forwards."""
    a, b = np.radians([lean, bow])
    roll = [[np.cos(a), -np.sin(a), 0], [np.sin(a), np.cos(a), 0], [0, 0, 1]]
    pitch = [[1, 0, 0], [0, np.cos(b), -np.sin(b)], [0, np.sin(b), np.cos(b)]]
    track.world[:, :23] = track.world[:, :23] @ (np.array(roll) @ pitch).T
    track.points[:] = track.world / 0.48 * 120 + (640, 380, 0)
    return track


def written(*lessons):
    """The rules, once the lessons have been through a file."""
    text = ""
    for lesson in lessons:
        text = amend(text, lesson.tables)
    return rules_over_built_in("mine.toml", text)


def card_from(lesson):
    return written(lesson).cards[lesson.cards[0]]


def state(card, track):
    return next(name for name, share in shares(card, track).items() if share > 0.9)


@pytest.mark.parametrize("fps", [8, 60])
def test_getting_in_late_and_passing_through_change_nothing(fps):
    clean = teach("Up", "right-hand", doing(**HAND_UP), doing(), BOOK)
    held = take((1, {}), (2.5, HAND_UP), (0.5, {}), fps=fps)
    free = take((2, {}), (0.5, HAND_UP), (1.5, {}), fps=fps)
    held.view[fps * 2] = View.LOST
    held.points[fps * 2] = np.nan
    free.view[3:5] = View.REPEAT
    messy = teach("Up", "right-hand", held, free, BOOK)
    assert messy.tables == clean.tables
    assert (messy.held_share, messy.free_share) == pytest.approx((0.62, 0.12), abs=0.06)


def test_two_photos_are_enough():
    lesson = teach("Up", "right-hand", doing(**HAND_UP)[:1], doing()[:1], BOOK)
    assert (lesson.held_share, lesson.free_share) == (1, 0)
    assert lesson.summary == ["Your right hand must stay above your head."]


def test_a_player_may_do_less_than_the_teacher_but_not_much_less():
    card = card_from(teach("Up", "right-hand", doing(**HAND_UP), doing(), BOOK))
    assert state(card, doing(right_hand=1.75, scale=80.0)) == "held"
    assert state(card, doing(right_hand=1.3)) == "broken"
    assert all((one.enter - one.stay) * one.direction > 0 for one in card.conditions)


def test_a_wrong_position_that_was_never_shown_is_broken():
    def arm(elbow, wrist):
        track = doing()
        for name, (out, up) in {
            "elbow": elbow,
            "wrist": wrist,
            "index": wrist,
            "pinky": wrist,
        }.items():
            track.world[:, JOINTS[f"right-{name}"]] = -0.48 * out, -0.48 * up, 0
        return bent(track)

    card = card_from(teach("Signpost", "right-hand", arm((0.9, 1), (1.4, 1)), doing(), BOOK))
    assert state(card, arm((0.9, 0.9), (1.35, 0.85))) == "held"
    assert state(card, arm((0.7, 1.4), (1.1, 1.8))) == "broken"
    assert state(card, arm((0.4, 0.6), (0, 1))) == "broken"


@pytest.mark.parametrize(
    ("part", "own", "other"), [("right-hand", HAND_UP, FOOT_UP), ("left-leg", FOOT_UP, HAND_UP)]
)
def test_only_the_named_part_is_learnt(part, own, other):
    card = card_from(teach("New", part, doing(**own, **other), doing(), BOOK))
    assert (state(card, doing(**own)), state(card, doing(**other))) == ("held", "broken")


def test_both_sides_adds_the_mirror_image_and_changes_nothing_else():
    takes = doing(**FOOT_UP), doing(), BOOK
    one = teach("Stork", "left-leg", *takes)
    pair = teach("Stork", "left-leg", *takes, both_sides=True, in_deck=True)
    assert (pair.key, pair.cards) == ("{side}-stork", ["left-stork", "right-stork"])
    assert card_id("Stork", "left-leg", BOOK, both_sides=True) == "left-stork"
    left, right = (written(pair).cards[card] for card in pair.cards)
    assert (left.conditions, left.picture) == (card_from(one).conditions, card_from(one).picture)
    assert (right.name, right.part, right.in_deck) == ("Stork (right)", "right-leg", True)
    assert [state(card, takes[0]) for card in (left, right)] == ["held", "broken"]
    assert [state(card, mirrored(takes[0])) for card in (left, right)] == ["broken", "held"]


@pytest.mark.parametrize(
    ("bend", "cards"),
    [
        ({"lean": 30}, ["left-tipsy", "right-tipsy"]),
        ({"lean": -30}, ["right-tipsy", "left-tipsy"]),
        ({"bow": 60}, ["tipsy"]),
    ],
)
def test_a_body_card_has_a_twin_only_if_its_mirror_image_differs(bend, cards):
    lesson = teach("Tipsy", "body", bent(doing(), **bend), doing(), BOOK, both_sides=True)
    assert (lesson.cards, lesson.held_share) == (cards, 1)
    assert state(card_from(lesson), bent(doing(), **bend)) == "held"


def test_a_lifted_foot_clashes_with_whatever_lifts_the_other():
    first = teach("Heron", "right-leg", mirrored(doing(**FOOT_UP)), doing(), BOOK)
    pair = teach("Stork", "left-leg", doing(**FOOT_UP), doing(), written(first), both_sides=True)
    clashes = written(first, pair).cards["left-stork"].clashes
    assert clashes >= {"heron", "right-stork", "right-knee-up", "kneel-on-right-knee"}
    assert "stand-on-right-leg" not in clashes


def spoilt(track, how):
    if how == "nobody":
        track.view[:], track.points[:] = View.NOBODY, np.nan
    elif how == "frozen":
        track.view[1:] = View.REPEAT
    else:
        track.heat[:, FEET] = track.visibility[:, FEET] = 0.05
    return track


TURN = take((3, FOOT_UP), (2, {}))


@pytest.mark.parametrize(
    ("part", "held", "free", "cause"),
    [
        ("left-leg", spoilt(doing(), "nobody"), doing(), "nobody was seen in the take with the"),
        ("left-leg", doing(**FOOT_UP), spoilt(doing(), "nobody"), "nobody .* take without"),
        ("left-leg", take((0.4, FOOT_UP)), doing(), "too short"),
        ("left-leg", doing(**FOOT_UP), doing()[:0], "too short"),
        ("left-leg", spoilt(doing(**FOOT_UP), "frozen"), doing(), "too short"),
        ("left-leg", spoilt(doing(**FOOT_UP), "feet"), doing(), "could not see your left leg"),
        ("left-leg", doing(**FOOT_UP), spoilt(doing(), "feet"), "could not see .* take without"),
        ("left-leg", doing(**FOOT_UP), doing(**FOOT_UP), "cannot be told apart"),
        ("left-leg", TURN, TURN, "cannot be told apart"),
        ("right-leg", doing(**FOOT_UP), doing(), "it was your left foot that was lifted"),
        ("left-hand", doing(**HAND_UP), doing(), "told apart by your left hand"),
        ("head", doing(**HAND_UP), doing(), "told apart by your head"),
        ("body", doing(**HAND_UP), doing(), "told apart by your body"),
    ],
)
def test_refusals(part, held, free, cause):
    with pytest.raises(LessonError, match=cause):
        teach("New", part, held, free, BOOK)


@pytest.mark.parametrize(
    "name",
    ["Ça va", "敬礼", "नमस्ते", "🐒", 'Say "hi" \\ [x]', "{side} {0} {", "İ" * 40, "a_b, c.d"],
)
def test_any_name_survives_a_rules_file(name):
    takes = doing(**FOOT_UP), doing(), BOOK
    one, pair = (teach(name, "left-leg", *takes, both_sides=both) for both in (False, True))
    assert written(one).pick(card_id(name, "left-leg", BOOK))[0].name == name
    names = [card.name for card in written(pair).pick(",".join(pair.cards))]
    shown = name.replace("{side}", "\uff5bside\uff5d")
    assert names == [f"{shown} (left)", f"{shown} (right)"]


def test_a_side_in_a_name_is_mirrored_with_the_card():
    pair = teach("Right hand up", "right-hand", doing(**HAND_UP), doing(), BOOK, both_sides=True)
    assert written(pair).cards["left-hand-up"].name == "Left hand up"


def test_names_that_differ_only_in_vowel_signs_are_different_cards():
    assert card_id("काल", "head", BOOK) != card_id("कील", "head", BOOK)


@pytest.mark.parametrize(
    ("name", "both_sides", "cause"),
    [
        (" \t\u200b", False, "needs a name"),
        ("x" * 41, False, "41 characters"),
        (" BOW ", False, "already a card"),
        ("look, up!", False, 'too like the card "Look up"'),
        ("Knee up", True, "too like the card"),
    ],
)
def test_names_that_will_not_do(name, both_sides, cause):
    with pytest.raises(LessonError, match=cause):
        card_id(name, "left-leg", BOOK, both_sides)
