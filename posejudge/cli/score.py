"""`posejudge score`"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click
from rich.table import Table

from posejudge.cli import options
from posejudge.cli.console import console, one_line, print_json, progress_bar, warn
from posejudge.evaluation.loading import LabelledFolder
from posejudge.evaluation.metrics import FIGURES, Mark, misses, summarise
from posejudge.rules.format.files import load_rules


@click.command()
@click.argument("folder", type=options.PATH)
@options.preset
@options.rules
@options.as_json
def score(folder: Path, preset: str | None, rules: Path | None, as_json: bool) -> None:
    """Measure the judge against a folder of labelled footage."""
    book = load_rules(rules)
    strictness = book.preset(preset or "normal")
    labelled = LabelledFolder(folder, book)
    with progress_bar("Scoring") as progress:
        marks = [
            mark for one in labelled.examples(strictness, progress) for mark in one.marks(book)
        ]
    by_card = {card: [mark for mark in marks if mark.card == card] for card in book.cards}
    by_card = {card: own for card, own in by_card.items() if own}
    if as_json:
        cards = {card: _figures(own) for card, own in by_card.items()}
        listed = [asdict(mark) for mark in misses(marks)]
        print_json(
            {"files": len(labelled.items), **_figures(marks), "cards": cards, "misses": listed}
        )
    else:
        _print(marks, by_card, len(labelled.items))
    for warning in labelled.warnings:
        warn(warning)


def _figures(marks: Sequence[Mark]) -> dict[str, Any]:
    summary = summarise(marks)
    shares = {figure: share for figure, (share, _) in summary.items()}
    return {**shares, "counts": {figure: count for figure, (_, count) in summary.items()}}


def _print(marks: Sequence[Mark], by_card: dict[str, list[Mark]], files: int) -> None:
    terminal = console()
    if missed := misses(marks):
        terminal.print(f"Misses ({len(missed)})", style="bold")
        for mark in missed:
            span = f" {mark.start:.1f}-{mark.end:.1f} s" if mark.end else ""
            line = f"{mark.figure.replace('_', ' ')}: {mark.file}{span}, {mark.card}: {mark.note}"
            click.echo(f"  {one_line(line)}")
        click.echo()
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column("card", no_wrap=True)
    for figure in FIGURES:
        table.add_column(figure.replace("_", "\n", 1).replace("_", " "), justify="right")
    for card, own in by_card.items():
        table.add_row(card, *_cells(own))
    table.add_row(f"all {files} files", *_cells(marks), style="bold")
    terminal.print(table)


def _cells(marks: Sequence[Mark]) -> list[str]:
    summary = summarise(marks).values()
    return ["-" if share is None else f"{share:.1%} ({count})" for share, count in summary]
