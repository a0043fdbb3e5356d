"""`posejudge doctor`"""

from __future__ import annotations

import textwrap
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click
from rich.text import Text

from posejudge.cli import options
from posejudge.cli.console import console, one_line, print_json
from posejudge.doctor.finding import Finding

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "bold red", "skip": "dim"}


@click.command()
@click.option(
    "--camera",
    type=options.camera,
    metavar="N|FILE",
    help="Try only this camera, or a video in its place.",
)
@click.option("--data", type=options.PATH, metavar="DIR", help="The data folder to check.")
@options.as_json
def doctor(camera: int | Path | None, data: Path | None, as_json: bool) -> None:
    """Check the install, the speed, the camera and the light."""
    from posejudge.doctor.checks import examine

    findings: list[Finding] = []
    with closing(examine(options.data_folder(data), camera)) as examination:
        for finding in examination:
            findings.append(finding)
            if not as_json:
                _print(finding)
    statuses = {finding.status for finding in findings}
    if as_json:
        print_json({"ready": "fail" not in statuses, "checks": [*map(asdict, findings)]})
    elif "fail" in statuses:
        click.echo("\nNot ready. Mend what failed, and run this again.")
    else:
        better = ", and will go better if you follow the advice above" * ("warn" in statuses)
        click.echo(f"\nThe party can run{better}.")
    if "fail" in statuses:
        click.get_current_context().exit(1)


def _print(finding: Finding) -> None:
    terminal = console()
    label = Text.assemble((f"{finding.status:6}", _COLOURS[finding.status]), f"{finding.check:11}")
    room = max(terminal.width - len(label), 20)
    for words, style in (finding.message, ""), (finding.advice or "", "bold"):
        for line in textwrap.wrap(one_line(words), room, break_on_hyphens=False):
            terminal.print(Text.assemble(label, (line, style)))
            label = Text(" " * len(label))
