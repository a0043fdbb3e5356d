"""`posejudge serve`, and plain `posejudge`"""

from __future__ import annotations

import signal
import threading
import webbrowser
from pathlib import Path

import click

from posejudge.cli import options
from posejudge.cli.console import one_line, warn
from posejudge.support.log import logging_to


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The default is 8765, or the next that is free.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
@click.option("--data", type=options.PATH, metavar="DIR", help="Where games and turns are saved.")
@options.rules
def serve(
    port: int | None = None,
    no_browser: bool = False,
    data: Path | None = None,
    rules: Path | None = None,
) -> None:
    """Referee a party, in the browser."""
    folder = options.data_folder(data)
    with logging_to(folder.absolute()):
        _serve(folder, rules, port, no_browser)


def _serve(folder: Path, rules: Path | None, port: int | None, no_browser: bool) -> None:
    from webui.servers.host import HostServer

    server = HostServer(folder, rules, port)
    click.echo(f"The party is at {server.address}")
    click.echo(one_line(f"Games and turns are saved in {folder}. Press Ctrl+C to stop."))
    for address in server.phone_server.addresses()[:1]:
        click.echo(f"Phones are still invited, at {address}")
    if problem := server.party.rules.problem:
        warn(f"{problem}. Until that is mended, the built-in rules apply.")
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    # A request to end, from a service manager or a closing terminal, is as good as Ctrl+C.
    for name in "SIGTERM", "SIGHUP", "SIGBREAK":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    server.run()
