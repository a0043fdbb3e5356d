"""`posejudge monkey-tree`"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import cast, get_args

import click
from rich.table import Table

from posejudge.cli import options
from posejudge.cli.console import console, print_json, progress_bar
from posejudge.games.monkey_tree import Bot, Expansion, Game, new_game
from posejudge.games.monkey_tree.setup import check_players
from posejudge.games.monkey_tree.simulation import Results, simulate

_MOST_GAMES = 1_000_000


@click.group("monkey-tree", invoke_without_command=True)
@click.pass_context
def monkey_tree(context: click.Context) -> None:
    """The tile game. To play it, start the party and follow its link."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


@monkey_tree.command("simulate")
@click.option("--players", type=int, default=4, metavar="N", help="2 to 6. The default is 4.")
@click.option(
    "--games", type=click.IntRange(1, _MOST_GAMES), default=100, metavar="G", help="Default 100."
)
@click.option(
    "--seed", type=int, default=0, metavar="S", help="The same seed plays the same games."
)
@click.option(
    "--expansions",
    "typed",
    multiple=True,
    metavar="NAME[,...]",
    help=", ".join(get_args(Expansion)),
)
@options.as_json
def simulate_games(
    players: int, games: int, seed: int, typed: tuple[str, ...], as_json: bool
) -> None:
    """Play good bots against each other."""
    expansions = _expansions(",".join(typed))
    check_players(players, expansions)
    good: Bot = "good"
    with progress_bar("Playing") as progress:

        def starts() -> Iterator[Game]:
            for number in range(games):
                progress(number, games)
                yield new_game([], [good] * players, expansions, seed * _MOST_GAMES + number)

        results = simulate(starts(), players)
    if as_json:
        print_json({"players": players, "seed": seed, "expansions": expansions, **asdict(results)})
    else:
        _report(results)


def _expansions(typed: str) -> list[Expansion]:
    named, known = re.findall(r"[^,\s]+", typed.lower()), get_args(Expansion)
    for name in named:
        if name not in known:
            raise click.UsageError(f'there is no expansion "{name[:40]}": use {", ".join(known)}')
    return [cast(Expansion, name) for name in known if name in named]


def _report(results: Results) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in "seat", "wins", "share", "mean score":
        table.add_column(heading, justify="right")
    for seat, wins in enumerate(results.wins_by_seat):
        share, score = wins / results.games, results.mean_score_by_seat[seat]
        table.add_row(str(seat + 1), f"{wins:.1f}", f"{share:.1%}", f"{score:.1f}")
    console().print(table)
    click.echo(
        f"\n{results.finished} of {results.games} games reached their end, "
        f"in {results.mean_turns:.1f} turns a player."
    )
