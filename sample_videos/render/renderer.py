"""Takes a scene from data to a clip and its line in labels.jsonl."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sample_videos.render.body.figures import FIGURES
from sample_videos.render.body.makehuman import MakeHuman
from sample_videos.render.body.shape import Body, build_body
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.drawing.appearance import dress
from sample_videos.render.drawing.video import images, write_video
from sample_videos.render.labelling.labels import SceneError, label
from sample_videos.render.motion.animation import Animation
from sample_videos.render.scene import Scene


@dataclass(frozen=True)
class LabelledScene:
    """A scene that has been played through, and does what it says."""

    scene: Scene
    frames: list[list[Skeleton]]
    labels: dict[str, Any]


class Renderer:
    def __init__(self, wheel: Path) -> None:
        self._human = MakeHuman(wheel)
        self._bodies: dict[str, Body] = {}

    def _body(self, figure: str) -> Body:
        if figure not in self._bodies:
            self._bodies[figure] = build_body(self._human, FIGURES[figure])
        return self._bodies[figure]

    def animate(self, scene: Scene) -> LabelledScene:
        animations = [Animation(p, self._body(p.figure), scene.seconds) for p in scene.players]
        frames = [[animation.at(time) for animation in animations] for time in scene.times]
        return LabelledScene(scene, frames, label(scene, frames))

    def first_valid(self, attempts: Sequence[Scene]) -> LabelledScene:
        """Random miming can remake a dropped card or hide a held one; such scenes are skipped."""
        for scene in attempts[:-1]:
            with suppress(SceneError):
                return self.animate(scene)
        return self.animate(attempts[-1])

    def write_clip(self, labelled: LabelledScene, folder: Path) -> None:
        scene = labelled.scene
        figures = [dress(self._human, self._body(player.figure)) for player in scene.players]
        frames = images(scene, figures, zip(scene.times, labelled.frames, strict=True))
        folder.mkdir(parents=True, exist_ok=True)
        write_video(folder / labelled.labels["file"], scene, frames)
        _record(labelled.labels, folder / "labels.jsonl")


def _record(labels: dict[str, Any], path: Path) -> None:
    """Replace this clip's line, and keep the lines of the other clips that are still there."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    clips = {clip["file"]: clip for clip in [*map(json.loads, lines), labels]}
    kept = [clips[file] for file in sorted(clips) if (path.parent / file).exists()]
    path.write_text("".join(json.dumps(clip) + "\n" for clip in kept), encoding="utf-8")
