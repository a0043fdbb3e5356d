"""Fits thresholds to labels, and checks them on turns that it did not see. See docs/fitting.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from posejudge.evaluation.example import Example
from posejudge.evaluation.metrics import summarise
from posejudge.rules.card import Card
from posejudge.rules.rulebook import Rulebook
from posejudge.tuning.costs import Case, Costs, weigh
from posejudge.tuning.levels import START, Family, Levels, at_level, families
from posejudge.tuning.outcome import Change, Fit, Thresholds
from posejudge.tuning.search import choose
from posejudge.tuning.trace import read_traces

_FOLDS = 5
_ENOUGH_CLIPS, _ENOUGH_GROUPS = 5, 3
# In missed drops: what the turns that were kept back must gain, and what makes a clip "mended".
_LEAST_GAIN, _MENDED = 1.0, 0.5

_Cases = Mapping[Family, list[Case]]


def fit(examples: Iterable[Example], book: Rulebook) -> Fit:
    """Each example is read once, and its track is not kept."""
    cards = {family: book.cards[family[0]] for family in families(book.cards.values())}
    family_of = {card: family for family in cards for card in family}
    cases: dict[Family, list[Case]] = {family: [] for family in cards}
    for clip, example in enumerate(examples):
        for case in _read(clip, example, book):
            cases[family_of[case.card]].append(case)
    groups = {case.clip: case.group for own in cases.values() for case in own}
    turns = len(groups)
    if turns < _ENOUGH_CLIPS:
        return Fit("too_few", turns)

    start = {family: (START,) * len(card.conditions) for family, card in cards.items()}
    before = after = None
    gains = dict.fromkeys(cards, 0.0)
    if len(set(groups.values())) >= _ENOUGH_GROUPS:
        trials = list(_kept_back(cards, cases, _folds(list(groups.values()))))
        before = summarise(mark for family, case, _ in trials for mark in case.marks(start[family]))
        after = summarise(mark for _, case, levels in trials for mark in case.marks(levels))
        for family, case, levels in trials:
            gains[family] += case.cost(start[family]) - case.cost(levels)
        if sum(gains.values()) >= _LEAST_GAIN and (changes := _changes(choose(cards, cases), book)):
            return Fit("improved", turns, changes, before, after)

    # The check cannot vouch for clips that all share a group, and other cards can drown it out.
    plain = {
        family: levels
        for family, levels in choose(cards, cases, share=False).items()
        if levels != start[family]
        and gains[family] >= 0
        and _mended(cases[family], start[family], levels) >= _ENOUGH_CLIPS
    }
    if plain:
        return Fit("unchecked", turns, _changes(plain, book))
    return Fit("no_gain" if before else "too_few", turns, (), before, after)


def _read(clip: int, example: Example, book: Rulebook) -> Iterator[Case]:
    item, tracked = example.item, example.tracked
    labels = {card: label for card, label in item.labels.items() if label}
    if not labels or len(tracked.track) == 0:
        return
    traces = read_traces(tracked, [book.card(card) for card in labels], example.preset)
    for (card, label), trace in zip(labels.items(), traces, strict=True):
        weights = weigh(trace, label, example.preset.grace)
        yield Case(clip, item.file, example.group, card, label, trace, *weights)


def _folds(groups: list[str]) -> list[set[str]]:
    """Deals out the groups, largest first, so that the folds hold about as many clips each."""
    sizes = Counter(groups)
    folds: list[set[str]] = [set() for _ in range(min(_FOLDS, len(sizes)))]
    filled = [0] * len(folds)
    for group in sorted(sizes, key=lambda group: (-sizes[group], group)):
        emptiest = filled.index(min(filled))
        folds[emptiest].add(group)
        filled[emptiest] += sizes[group]
    return folds


def _kept_back(
    cards: Mapping[Family, Card], cases: _Cases, folds: list[set[str]]
) -> Iterator[tuple[Family, Case, Levels]]:
    """Every case, with the levels that were chosen without its fold."""
    for fold in folds:
        seen = {
            family: [case for case in own if case.group not in fold]
            for family, own in cases.items()
        }
        for family, levels in choose(cards, seen).items():
            yield from ((family, case, levels) for case in cases[family] if case.group in fold)


def _mended(cases: list[Case], before: Levels, after: Levels) -> int:
    """How many more clips a move puts right than it puts wrong."""
    evidence = Costs(cases)
    gains = evidence.by_clip(before) - evidence.by_clip(after)
    return int((gains >= _MENDED).sum() - (gains <= -_MENDED).sum())


def _changes(chosen: Mapping[Family, Levels], book: Rulebook) -> tuple[Change, ...]:
    changes = []
    for family, levels in chosen.items():
        for card in family:
            for old, level in zip(book.cards[card].conditions, levels, strict=True):
                if level != START:
                    before, after = (
                        Thresholds(c.enter, c.stay) for c in (old, at_level(old, level))
                    )
                    changes.append(Change(card, old.name, old.says, before, after, level > START))
    return tuple(changes)
