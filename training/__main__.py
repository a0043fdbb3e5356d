"""python -m training render|train"""

import argparse
import sys
from pathlib import Path

import cv2
import numpy as np

from posejudge.rules import learnt
from posejudge.vision.models.body import BodyModel
from sample_videos.render.body.figures import FIGURES
from sample_videos.render.body.makehuman import REQUIREMENT, MakeHuman, WheelError, fetch_wheel
from training.errors import table
from training.network import fit
from training.shards import CAMERAS, POSTURES, render_shard
from training.truth import load

#: Never trained on, so that the errors are those on a stranger.
_STRANGERS = ("ginger-teal", "child-red")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m training", description="Make the weights of the learnt measures."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    render = commands.add_parser("render", help="render postures, and read their landmarks")
    render.add_argument("folder", type=Path, help="shards that are in it are skipped")
    render.add_argument("--shards", type=int, default=136, help=f"of {CAMERAS * POSTURES} postures")
    render.add_argument("--wheel", type=Path, help=f"a copy of the {REQUIREMENT} wheel")
    train = commands.add_parser("train", help="fit the network, and print its errors")
    train.add_argument("folder", type=Path, help="where the shards are")
    train.add_argument("--epochs", type=int, default=180)
    committed = Path(learnt.__file__).with_name(learnt.WEIGHTS)
    train.add_argument("--out", type=Path, default=committed, help="default: the committed weights")
    return parser


def _render(folder: Path, count: int, wheel: Path) -> None:
    cv2.setNumThreads(1)
    folder.mkdir(parents=True, exist_ok=True)
    human, model = MakeHuman(wheel), BodyModel()
    for seed in range(count):
        path = folder / f"shard-{seed:04}.npz"
        if not path.exists():
            part = path.with_suffix(".part")
            with part.open("wb") as file:
                np.savez(file, **render_shard(seed, human, model))
            part.replace(path)
            print(path.name, flush=True)


def _train(folder: Path, epochs: int, out: Path) -> None:
    paths = sorted(folder.glob("shard-[0-9][0-9][0-9][0-9].npz"))
    names = list(FIGURES)
    apart = [path for path in paths if names[int(path.stem[-4:]) % len(names)] in _STRANGERS]
    if not 0 < len(apart) < len(paths):
        raise FileNotFoundError(f"{folder} has too few shards; render at least {len(names)}")
    taught, tested = load(path for path in paths if path not in apart), load(apart)
    layers = [layer.astype(np.float16) for layer in fit(taught, epochs)]
    with out.open("wb") as file:
        np.savez(file, *layers)
    print(f"Trained on {len(taught['down'])} postures, and tested on {len(tested['down'])}.")
    print(*table(layers, tested), sep="\n")


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    try:
        if options.command == "render":
            _render(options.folder, options.shards, options.wheel or fetch_wheel())
        elif options.epochs < 1:
            parser.error("--epochs must be at least 1")
        else:
            _train(options.folder, options.epochs, options.out)
    except (WheelError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
