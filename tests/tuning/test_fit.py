import json
import pickle
import weakref
from dataclasses import replace

import pytest

from posejudge.errors import LabelsError
from posejudge.evaluation.example import Example
from posejudge.evaluation.labels import Labelled, parse_labels
from posejudge.evaluation.metrics import misses
from posejudge.pose import Track, TrackedClip
from posejudge.referee.verdict import Stretch
from posejudge.referee.whole import judge_tracked
from posejudge.rules.format.parse import build
from posejudge.tuning.fit import _read, fit
from posejudge.tuning.levels import START
from posejudge.tuning.search import choose
from tests.stick import BOOK, play, stick

LEG, TWIN = "stand-on-right-leg", "stand-on-left-leg"
NORMAL = BOOK.preset("normal")


def rules(tables, book=BOOK):
    return build([("start", book.tables), ("changes", tables)])


def lifted(enter, stay):
    condition = {"lifted": {"enter": enter, "stay": stay}}
    return rules({"cards": {"stand-on-{side}-leg": {"conditions": condition}}})


STRICT = lifted(0.65, 0.6)


def clip(foot):
    poses = [stick(frame / 10, left_foot=foot) for frame in range(15)]
    return TrackedClip(Track.of(poses), 1.5, frozenset())


def examples(state, feet, group=None, preset=NORMAL, cards=(LEG,)):
    for number, foot in enumerate(feet):
        item = Labelled(f"{state}-{foot}-{number}", {c: [Stretch(0, 1.5, state)] for c in cards})
        yield Example(item, clip(foot), preset, group or item.file)


def verdict(book, foot, preset=NORMAL, card=LEG):
    return judge_tracked(clip(foot), [book.card(card)], preset).cards[card].verdict


LOW = [0.3, 0.32, 0.34, 0.36, 0.38]


def test_five_overturned_calls_loosen_a_card_and_its_twin_and_nothing_else():
    result = fit(examples("held", LOW), STRICT)
    tuned = rules(result.tables, STRICT)
    assert result.outcome == "improved"
    assert [verdict(book, 0.3) for book in (STRICT, tuned)] == ["dropped", "kept"]
    assert verdict(tuned, 0.1) == "dropped"
    cards = result.tables["cards"]
    assert set(cards) == {LEG, TWIN} and cards[LEG] == cards[TWIN]
    assert set(cards[LEG]["conditions"]) == {"lifted"}
    assert result.before["holds_kept"] == (0, 5) and result.after["holds_kept"][0] >= 0.8


def test_five_missed_drops_tighten_it():
    result = fit(examples("broken", LOW), BOOK)
    tuned = rules(result.tables)
    assert [verdict(book, 0.38) for book in (BOOK, tuned)] == ["kept", "dropped"]
    assert verdict(tuned, 0.65) == "kept"
    assert not any(change.looser for change in result.changes)


def test_two_conditions_that_are_both_too_strict_both_move():
    knee = {"conditions": {"knee": {"enter": 1.45, "stay": 1.4}}}
    book = rules({"cards": {LEG: knee, TWIN: knee}}, STRICT)
    assert verdict(rules(fit(examples("held", LOW), book).tables, book), 0.34) == "kept"


@pytest.mark.parametrize(("state", "foot"), [("held", 0.0), ("broken", 0.6)])
def test_one_stray_label_moves_nothing(state, foot):
    other, far = ("broken", 0.0) if state == "broken" else ("held", 0.6)
    result = fit([*examples(other, [far] * 6), *examples(state, [foot])], BOOK)
    assert (result.outcome, result.tables) == ("no_gain", {})
    assert result.before == result.after


def test_a_stray_label_does_not_drag_a_move_further():
    result = fit(examples("held", [*LOW, 0.0]), STRICT)
    tuned = rules(result.tables, STRICT)
    assert (verdict(tuned, 0.3), verdict(tuned, 0.0)) == ("kept", "dropped")


def test_where_labels_conflict_the_hold_is_spared():
    both = [*examples("held", [0.3] * 5), *examples("broken", [0.3] * 8)]
    assert fit(both, BOOK).tables == {}
    assert verdict(rules(fit(both, STRICT).tables, STRICT), 0.3) == "kept"


@pytest.mark.parametrize("count", [0, 1])
def test_too_few_turns_change_nothing(count):
    report = fit(examples("held", LOW[:count]), STRICT).to_dict()
    assert (report["outcome"], report["changes"], report["after"]) == ("too_few", [], None)
    assert ("only one clip" if count else "too few") in report["message"]


@pytest.mark.parametrize("others", [0, 6])
def test_five_clips_from_one_source_move_it_but_prove_nothing(others):
    clips = [*examples("held", LOW, group="one"), *examples("broken", [0] * others)]
    result = fit(clips, STRICT)
    assert (result.outcome, result.after) == ("unchecked", None)
    assert verdict(rules(result.tables, STRICT), 0.3) == "kept"


def test_each_example_is_judged_under_its_own_preset():
    gentle = BOOK.preset("gentle")
    assert (verdict(STRICT, 0.52), verdict(STRICT, 0.52, gentle)) == ("dropped", "kept")
    assert fit(examples("held", [0.52] * 5), STRICT).before["holds_kept"][0] == 0
    assert fit(examples("held", [0.52] * 5, preset=gentle), STRICT).before["holds_kept"][0] == 1


def test_the_result_is_repeatable_and_travels():
    result = fit(examples("held", LOW), STRICT)
    assert pickle.loads(pickle.dumps(result)) == fit(examples("held", LOW[::-1]), STRICT)
    change = json.loads(json.dumps(result.to_dict()))["changes"][0]
    assert change["before"] == {"enter": 0.65, "stay": 0.6}
    assert all(value == round(value, 2) for value in change["after"].values())


def test_tracks_are_let_go_as_they_are_read():
    seen = []

    def watched():
        for example in examples("held", LOW):
            assert sum(alive() is not None for alive in seen) <= 1
            seen.append(weakref.ref(example.tracked.track))
            yield example

    assert fit(watched(), STRICT).changes


def test_a_photo_label_on_a_clip_is_refused():
    with pytest.raises(LabelsError, match="takes stretches"):
        fit([Example(Labelled("a.mp4", {LEG: "held"}), clip(0), NORMAL, "a")], BOOK)


@pytest.mark.parametrize(("source", "group"), [({"repo": "a/b"}, "a/b"), ("me", ""), (None, "")])
def test_a_line_s_source_repository_is_its_group(source, group):
    line = json.dumps({"file": "a", "labels": {}, "source": source})
    assert parse_labels("labels", line, BOOK)[0].group == group


def with_copies(names):
    """Unrelated cards that are each too strict for a foot at 0.48."""
    table = {**STRICT.tables["cards"][LEG], "clashes": []}
    return rules({"cards": dict.fromkeys(names, table)})


@pytest.mark.parametrize(("labelled", "spreads"), [("a", False), ("abc", False), ("abcde", True)])
def test_a_fault_spreads_to_unlabelled_cards_only_if_many_cards_share_it(labelled, spreads):
    book = with_copies("abcdez")
    tuned = rules(fit(examples("held", [0.48] * 6, cards=labelled), book).tables, book)
    assert verdict(tuned, 0.48, card="a") == "kept"
    assert (verdict(tuned, 0.48, card="z") == "kept") == spreads
    assert (tuned.card("bow") != book.card("bow")) == spreads


def test_a_stray_label_on_each_of_a_few_other_cards_does_not_spread_a_fault():
    book = with_copies("abcdz")
    clips = [*examples("held", [0.48] * 5, cards="a"), *examples("held", [0.47], cards="bcd")]
    assert set(fit(clips, book).tables["cards"]) == {"a"}


@pytest.mark.parametrize(("foot", "stay"), [(0.16, 0.11), (0.9, 0.11), (0.4, 0.02)])
def test_five_missed_drops_are_enough_whether_near_or_far(foot, stay):
    book = lifted(stay + 0.02, stay)
    tuned = rules(fit(examples("broken", [foot] * 5), book).tables, book)
    assert [verdict(one, foot) for one in (book, tuned)] == ["kept", "dropped"]


def labelled(held, broken, **options):
    return [*examples("held", held, **options), *examples("broken", broken, **options)]


def as_photo(example):
    labels = {card: label[0].state for card, label in example.item.labels.items()}
    tracked = TrackedClip(example.tracked.track[:1], 0.0, frozenset(), is_photo=True)
    return replace(example, item=Labelled(example.item.file, labels), tracked=tracked)


def misjudged(clips, book):
    return {mark.file for one in clips for mark in misses(one.marks(book))}


def reasons(result):
    return [(one.card, one.reason) for one in result.disagreements]


@pytest.mark.parametrize("photos", [False, True])
@pytest.mark.parametrize("group", [None, "one"])
@pytest.mark.parametrize(
    ("book", "held", "broken"),
    [
        (BOOK, [0.6, 0.65], [0, 0.3, 0.35]),
        (BOOK, [0.6], [0.3, 0.35]),
        (BOOK, [0.7, 0.75], [0.2, 0.22, 0.24, 0.26, 0.55]),
        (BOOK, [0.6, 0.65], [0] * 12 + [0.3, 0.35]),
        (BOOK, [], [0.3, 0.35]),
        (STRICT, [0.4, 0.45, 0.8], [0, 0.2]),
        (STRICT, [0.25, 0.5], [0]),
        (STRICT, [0.4, 0.45], []),
    ],
)
def test_a_few_consistent_labels_are_all_met(book, held, broken, group, photos):
    clips = [as_photo(one) if photos else one for one in labelled(held, broken, group=group)]
    result = fit(clips, book)
    assert misjudged(clips, book) and not misjudged(clips, rules(result.tables, book))
    assert set(result.tables["cards"]) == {LEG, TWIN} and not result.disagreements


def test_one_condition_is_loosened_while_another_is_tightened():
    hand = {**BOOK.tables["cards"]["right-hand-in-air"]["conditions"]["high"]}
    book = rules({"cards": {LEG: {"conditions": {"high": hand}}}}, STRICT)

    def example(state, foot, hand):
        poses = [stick(frame / 10, foot, hand) for frame in range(15)]
        item = Labelled(f"{foot}-{hand}", {LEG: [Stretch(0, 1.5, state)]})
        return Example(item, TrackedClip(Track.of(poses), 1.5, frozenset()), NORMAL, "one")

    clips = [example("held", foot, 2.3) for foot in (0.4, 0.45)]
    clips += [example("broken", 0.8, hand) for hand in (1.85, 1.9)]
    result = fit(clips, book)
    assert len(misjudged(clips, book)) == 4 and not misjudged(clips, rules(result.tables, book))
    assert {(c.condition, c.looser) for c in result.changes} == {("lifted", True), ("high", False)}


def test_drops_that_are_called_late_tighten_a_card():
    poses = [stick(n / 10, 0.6 if n < 15 else 0.3 if n < 25 else 0) for n in range(60)]
    tracked = TrackedClip(Track.of(poses), 6, frozenset())
    labels = {LEG: [Stretch(0, 1.5, "held"), Stretch(1.5, 6, "broken")]}
    clips = [Example(Labelled(file, labels), tracked, NORMAL, file) for file in "ab"]
    assert misjudged(clips, BOOK) and not misjudged(clips, rules(fit(clips, BOOK).tables))


def test_a_slip_among_consistent_labels_is_passed_over_and_named():
    clips = labelled([0.6, 0.65], [0.3, 0.32, 0.35, 0.7], group="one")
    result = fit(clips, BOOK)
    assert misjudged(clips, rules(result.tables)) == {"broken-0.7-3"}
    assert reasons(result) == [(LEG, "contradiction")] and "broken-0.7-3" in result.message


@pytest.mark.parametrize(
    ("book", "held", "broken", "reason", "named"),
    [
        (BOOK, [0.6, 0.65], [0, 0, 0.3], "one_clip", ["broken-0.3-2"]),
        (STRICT, [0.4, 0.8, 0.8], [0, 0], "one_clip", ["held-0.4-0"]),
        (BOOK, [0.3, 0.35], [0, 0.6, 0.65], "contradiction", ["held-0.3-0", "broken-0.6-1"]),
        (BOOK, [0.35, 0.65], [0, 0.3, 0.6], "contradiction", ["held-0.35-0", "broken-0.6-2"]),
        (STRICT, [0.4] * 3, [0.4] * 3, "contradiction", ["held-0.4-0", "broken-0.4-0"]),
        (BOOK, [], [0.2, 0.9], "scattered", ["broken-0.2-0", "broken-0.9-1"]),
        (lifted(3.05, 3), [0.3, 0.35], [], "inseparable", ["held-0.3-0"]),
    ],
)
def test_it_says_what_is_missing(book, held, broken, reason, named):
    result = fit(labelled(held, broken), book)
    assert not result.changes and (LEG, reason) in reasons(result)
    assert all(words in result.message for words in ("Nothing was changed", LEG, *named))


@pytest.mark.parametrize(
    ("doing", "label", "reason"),
    [
        ("lost", Stretch(0, 2, "held"), "unseen"),
        ("lost", Stretch(0, 2, "broken"), "unseen"),
        ("unseen", Stretch(0, 2, "held"), "unseen"),
        ("held", Stretch(8, 9, "held"), "unseen"),
        ("down", Stretch(0, 2, "unseen"), "seen"),
    ],
)
def test_no_threshold_changes_what_the_camera_saw(doing, label, reason):
    poses, end = play([(2, doing)], fps=10)
    tracked = TrackedClip(Track.of(poses), end, frozenset())
    result = fit([Example(Labelled(f, {LEG: [label]}), tracked, NORMAL, f) for f in "abc"], BOOK)
    assert not result.changes and reasons(result) == [(LEG, reason)]


def test_labels_that_agree_move_nothing_even_beside_a_card_that_moves():
    book = with_copies("ab")
    close = list(examples("held", [0.61] * 8, cards="b"))
    assert "already agrees with every label" in fit(close, book).message
    assert set(fit([*close, *examples("held", LOW, cards="a")], book).tables["cards"]) == {"a"}


def test_a_file_that_is_listed_twice_is_one_clip():
    assert reasons(fit(labelled([], [0.3]) * 2, BOOK)) == [(LEG, "one_clip")]


@pytest.mark.parametrize(("agreeing", "moves"), [(4, True), (12, False)])
def test_two_near_misses_count_among_a_few_labels_but_not_among_many(agreeing, moves):
    clips = labelled([0.58, 0.59, 0.9], [0] * agreeing, group="one")
    assert bool(fit(clips, STRICT).changes) == moves


@pytest.mark.parametrize(("agreeing", "moves"), [(3, True), (5, False)])
def test_near_misses_do_not_count_past_a_handful_even_as_a_third_of_the_labels(agreeing, moves):
    clips = labelled([0.9], [0.62] * 3 + [0] * agreeing, group="one")
    assert len(misjudged(clips, STRICT)) == 3
    assert bool(fit(clips, STRICT).changes) == moves


def test_breaks_that_were_out_of_sight_do_not_tighten_a_card():
    card = "right-hand-in-air"
    poses = [stick(frame / 10, right_hand=1.5) for frame in range(15)]
    tracked = TrackedClip(Track.of(poses), 1.5, frozenset())
    tracked.track.heat[:, 13:23] = 0.05  # Both arms.
    labels = {card: [Stretch(0, 1.5, "broken")]}
    clips = [Example(Labelled(file, labels), tracked, NORMAL, file) for file in "abcdef"]
    # The doubt is finite, so a threshold that is strict enough does call them.
    far = rules({"cards": {card: {"conditions": {"high": {"enter": 0.85, "stay": 0.8}}}}})
    assert misjudged(clips, BOOK) and not misjudged(clips, far)
    result = fit(clips, BOOK)
    assert not result.changes and reasons(result) == [(card, "unseen")]


@pytest.mark.parametrize(("missed", "moves"), [(3, False), (5, True)])
def test_among_many_labels_a_few_missed_drops_do_not_tighten_a_card(missed, moves):
    holds = examples("held", [0.48] * 3, cards="a")  # These pass the check for the whole fit.
    breaks = examples("broken", [0] * 20 + [0.2] * missed)
    book = rules({"cards": {"a": with_copies("a").tables["cards"]["a"]}})
    cards = fit([*holds, *breaks], book).tables["cards"]
    assert "a" in cards and (LEG in cards) == moves


def test_three_wrong_discards_from_one_source_loosen_a_card_that_has_many_labels():
    clips = [*examples("held", LOW[:3], group="one"), *examples("broken", [0] * 20)]
    result = fit(clips, STRICT)
    assert result.outcome == "unchecked" and not misjudged(clips, rules(result.tables, STRICT))


@pytest.mark.parametrize(("files", "spreads"), [("ab", False), ("abcdef", True)])
def test_a_slight_gain_does_not_tighten_every_card(files, spreads):
    poses = [stick(frame / 10, left_foot=0.63 if frame < 8 else 0) for frame in range(15)]
    tracked = TrackedClip(Track.of(poses), 1.5, frozenset())
    labels = {card: [Stretch(0, 1.5, "broken")] for card in "abcd"}
    clips = [Example(Labelled(file, labels), tracked, NORMAL, file) for file in files]
    book = with_copies("abcdz")
    cases = {(card,): [] for card in "abcdz"}
    for number, example in enumerate(clips):
        for case in _read(number, example, book):
            cases[case.card,].append(case)
    chosen = choose({family: book.card(family[0]) for family in cases}, cases)
    assert (min(chosen["z",]) < START) == spreads
