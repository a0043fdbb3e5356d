"""python -m sample_videos.render samples|room|lessons|decks|party|seated|small-room"""

import argparse
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from sample_videos.render.body.makehuman import REQUIREMENT, WheelError, fetch_wheel
from sample_videos.render.clips import decks, party
from sample_videos.render.clips.lessons import LESSONS
from sample_videos.render.clips.room import ROOM
from sample_videos.render.clips.samples import SAMPLES
from sample_videos.render.folder import finished
from sample_videos.render.labelling.labels import SceneError
from sample_videos.render.renderer import Renderer
from sample_videos.render.scene import Scene

_HOME = Path(__file__).parent.parent
_SETS = {
    "samples": (SAMPLES, _HOME),
    "room": (ROOM, _HOME / "room"),
    "lessons": (LESSONS, _HOME / "lessons"),
    "decks": (decks.SAMPLES, _HOME / "decks"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m sample_videos.render", description="Render labelled clips of a Gorilla."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, about in (
        ("samples", "every card held and dropped"),
        ("room", "bystanders and cuts"),
        ("lessons", "positions to teach, and turns to try them on"),
        ("decks", "seated and waist-up turns with stand-in cards"),
    ):
        scenes, folder = _SETS[name]
        command = commands.add_parser(name, help=about)
        command.add_argument(
            "--out", type=Path, default=folder, help="default: the committed folder"
        )
        command.add_argument(
            "--only",
            nargs="+",
            choices=[scene.name for scene in scenes],
            metavar="CLIP",
            help="render just these, named without .mp4",
        )
    for name in "party", *decks.DECKS:
        about = "like a party's" if name == "party" else f"with the {name} deck"
        command = commands.add_parser(name, help=f"seeded turns {about}")
        command.add_argument("--out", type=Path, required=True, help="clips in it are skipped")
        command.add_argument("--seed", type=int, default=0, help="turn k depends only on SEED + k")
        command.add_argument("--count", type=int, default=20)
        if name != "party":
            command.add_argument("--cast", choices=decks.CASTS, default="first")
    for command in commands.choices.values():
        command.add_argument("--wheel", type=Path, help=f"a copy of the {REQUIREMENT} wheel")
    return parser


def _clips(options: argparse.Namespace) -> Iterable[Iterable[Scene]]:
    """For each clip, the scenes to try."""
    if options.command in _SETS:
        scenes, _ = _SETS[options.command]
        return ([scene] for scene in scenes if not options.only or scene.name in options.only)
    done, seeds = finished(options.out), range(options.seed, options.seed + options.count)
    if options.command == "party":
        return (party.attempts(seed) for seed in seeds if f"{party.name(seed)}.mp4" not in done)
    deck, cast = options.command, decks.CASTS[options.cast]
    return (
        decks.attempts(deck, seed, cast)
        for seed in seeds
        if f"{decks.name(deck, seed)}.mp4" not in done
    )


def main() -> int:
    options = _parser().parse_args()
    status = 0
    try:
        renderer = Renderer(options.wheel or fetch_wheel())
        for attempts in _clips(options):
            start = time.monotonic()
            try:
                labelled = renderer.first_valid(attempts)
            except SceneError as error:
                print(f"error: {error}", file=sys.stderr)
                status = 2
                continue
            renderer.write_clip(labelled, options.out)
            print(f"{labelled.labels['file']} in {time.monotonic() - start:.0f} s", flush=True)
    except (WheelError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
