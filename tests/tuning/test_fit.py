import json
import pickle
import weakref

import pytest

from posejudge.errors import LabelsError
from posejudge.evaluation.example import Example
from posejudge.evaluation.labels import Labelled, parse_labels
from posejudge.pose import Track, TrackedClip
from posejudge.referee.verdict import Stretch
from posejudge.referee.whole import judge_tracked
from posejudge.rules.format.parse import build
from posejudge.tuning.fit import fit
from tests.stick import BOOK, stick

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


@pytest.mark.parametrize("count", [0, 1, 4])
def test_too_few_turns_change_nothing(count):
    report = fit(examples("held", LOW[:count]), STRICT).to_dict()
    assert (report["outcome"], report["changes"], report["after"]) == ("too_few", [], None)
    assert "too few" in report["message"]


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
