"""`posejudge score`"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.table import Table
from rich.text import Text

from posejudge.cli import options
from posejudge.cli.console import console, one_line, print_json, progress_bar, warn
from posejudge.evaluation.loading import LabelledFolder
from posejudge.evaluation.metrics import FIGURES, Mark, misses, summarise
from posejudge.evaluation.turn_metrics import TURN_FIGURES, turn_misses
from posejudge.rules.format.files import load_rules


@click.command()
@click.argument("folder", type=options.PATH)
@options.preset
@options.rules
@options.as_json
def score(folder: Path, preset: str | None, rules: Path | None, as_json: bool) -> None:
    """Measure the judge against a folder of labelled footage.

    The easiest labels are your own rulings: open a turn under Replays in the party's page, and
    uphold or overturn its calls. Then name the `turns` folder in your data folder.
    """
    book = load_rules(rules)
    strictness = book.preset(preset or "normal")
    labelled = LabelledFolder(folder, book)
    marks: list[Mark] = []
    with progress_bar("Scoring") as progress:
        for example in labelled.examples(strictness, progress):
            marks += [*example.marks(book), *example.turn_marks(book)]
    grouped = {card: [mark for mark in marks if mark.card == card] for card in book.cards}
    by_card = dict(sorted(((c, own) for c, own in grouped.items() if own), key=_worst_first))
    if as_json:
        whole = _figures(marks)
        whole["turn_figures"]["misses"] = [*map(asdict, turn_misses(marks))]
        cards = {card: _figures(own) for card, own in by_card.items()}
        listed = [*map(asdict, misses(marks))]
        print_json({"files": len(labelled.items), **whole, "cards": cards, "misses": listed})
    else:
        _print_misses([*misses(marks), *turn_misses(marks)])
        rows = {**by_card, f"all {len(labelled.items)} files": marks}
        _print_table("By the rule alone, where higher is better", rows, FIGURES)
        if any(mark.figure in TURN_FIGURES for mark in marks):
            _print_table(
                "As party turns, held at the start, where lower is better", rows, TURN_FIGURES
            )
    for warning in labelled.warnings:
        warn(warning)


def _worst_first(card: tuple[str, list[Mark]]) -> tuple[float, float]:
    """By wrong discards, and then by the share of other misses."""
    missed = [mark.figure for mark in (*misses(card[1]), *turn_misses(card[1]))]
    return -missed.count("holds_kept") - missed.count("wrong_discards"), -len(missed) / len(card[1])


def _figures(marks: Sequence[Mark]) -> dict[str, Any]:
    return {**_shares(marks, FIGURES), "turn_figures": _shares(marks, TURN_FIGURES)}


def _shares(marks: Sequence[Mark], figures: Sequence[str]) -> dict[str, Any]:
    summary = summarise(marks, figures)
    shares = {figure: share for figure, (share, _) in summary.items()}
    return {**shares, "counts": {figure: count for figure, (_, count) in summary.items()}}


def _print_misses(missed: Sequence[Mark]) -> None:
    if missed:
        console().print(f"Misses ({len(missed)})", style="bold")
        for mark in missed:
            span = f" {mark.start:.1f}-{mark.end:.1f} s" if mark.end else ""
            line = f"{mark.figure.replace('_', ' ')}: {mark.file}{span}, {mark.card}: {mark.note}"
            click.echo(f"  {one_line(line)}")
        click.echo()


def _print_table(title: str, rows: Mapping[str, Sequence[Mark]], figures: Sequence[str]) -> None:
    """The last row is the total."""
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column("card, worst first", no_wrap=True)
    for figure in figures:
        table.add_column(figure.replace("_", "\n", 1).replace("_", " "), justify="right")
    for name, marks in rows.items():
        summary = summarise(marks, figures).values()
        cells = ["-" if share is None else f"{share:.1%} ({count})" for share, count in summary]
        table.add_row(name, *cells)
    table.rows[-1].style = "bold"
    console().print(Text(title, "bold"), table, "", sep="\n")
