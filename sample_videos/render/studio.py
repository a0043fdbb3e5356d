"""Takes a scene from data to a clip and its line in labels.jsonl."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .acting import Performance
from .body import Body, build_body
from .figures import FIGURES
from .film import pictures, write_video
from .labels import SceneError, label
from .looks import dress
from .makehuman import MakeHuman
from .scene import Scene
from .skeleton import Skeleton


@dataclass(frozen=True)
class Take:
    """A scene that has been played through, and does what it says."""

    scene: Scene
    frames: list[list[Skeleton]]
    labels: dict[str, Any]


class Studio:
    def __init__(self, wheel: Path) -> None:
        self._human = MakeHuman(wheel)
        self._bodies: dict[str, Body] = {}

    def _body(self, figure: str) -> Body:
        if figure not in self._bodies:
            self._bodies[figure] = build_body(self._human, FIGURES[figure])
        return self._bodies[figure]

    def rehearse(self, scene: Scene) -> Take:
        cast = [Performance(p, self._body(p.figure), scene.seconds) for p in scene.players]
        frames = [[performance.at(time) for performance in cast] for time in scene.times]
        return Take(scene, frames, label(scene, frames))

    def first_good_take(self, attempts: Sequence[Scene]) -> Take:
        """Random miming can remake a dropped card or hide a held one; such takes are skipped."""
        for scene in attempts[:-1]:
            with suppress(SceneError):
                return self.rehearse(scene)
        return self.rehearse(attempts[-1])

    def shoot(self, take: Take, folder: Path) -> None:
        scene = take.scene
        figures = [dress(self._human, self._body(player.figure)) for player in scene.players]
        frames = pictures(scene, figures, zip(scene.times, take.frames, strict=True))
        folder.mkdir(parents=True, exist_ok=True)
        write_video(folder / take.labels["file"], scene, frames)
        _record(take.labels, folder / "labels.jsonl")


def _record(labels: dict[str, Any], path: Path) -> None:
    """Replace this clip's line, and keep the lines of the other clips that are still there."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    clips = {clip["file"]: clip for clip in [*map(json.loads, lines), labels]}
    kept = [clips[file] for file in sorted(clips) if (path.parent / file).exists()]
    path.write_text("".join(json.dumps(clip) + "\n" for clip in kept), encoding="utf-8")
