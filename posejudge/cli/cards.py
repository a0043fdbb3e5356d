"""`posejudge cards`"""

from __future__ import annotations

from pathlib import Path

import click
from rich.table import Table

from posejudge.cli import options
from posejudge.cli.console import console, print_json
from posejudge.pose import PARTS
from posejudge.rules.format.files import load_rules


@click.command()
@options.rules
@options.as_json
def cards(rules: Path | None, as_json: bool) -> None:
    """List the position cards."""
    every = sorted(load_rules(rules).cards.values(), key=lambda card: PARTS.index(card.part))
    if as_json:
        keys = "id", "name", "part", "in_deck", "instruction"
        print_json(
            [
                {key: getattr(card, key) for key in keys} | {"clashes": sorted(card.clashes)}
                for card in every
            ]
        )
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("part", style="dim", no_wrap=True)
    table.add_column("id", style="bold", no_wrap=True)
    table.add_column("position")
    for card in every:
        table.add_row(card.part, card.id + ("" if card.in_deck else " *"), card.instruction)
    console().print(table)
    dealt = sum(card.in_deck for card in every)
    click.echo(
        f"\n{len(every)} cards, {dealt} in the deck (* is not). Left and right are your own."
    )
