"""From posed skeletons to images, and from images to an MP4."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import av
import cv2
import numpy as np

from sample_videos.render.body.capsules import Capsule, whole
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.body.skirt import drape
from sample_videos.render.drawing.appearance import skirt
from sample_videos.render.drawing.furniture import chair, furnish, sofa
from sample_videos.render.drawing.mesh import Mesh, join, rgb
from sample_videos.render.drawing.rasteriser import Patch, Rasteriser
from sample_videos.render.drawing.shadows import Shadows
from sample_videos.render.geometry import Array
from sample_videos.render.scene import Camera, Scene

_MARGIN = 0.17  # around the capsules, for fingers, hair and clothes
# Noise cannot be compressed, so a slow search of a noisy clip is time wasted.
_QUICK = {"crf": "25", "preset": "ultrafast", "x264-params": "deblock=0,0"}


def images(
    scene: Scene, figures: Sequence[Mesh], moments: Iterable[tuple[float, Sequence[Skeleton]]]
) -> Iterator[Array]:
    """An RGB image of each moment. The room is drawn once for each camera."""
    with closing(Rasteriser(scene.size, scene.light)) as rasteriser:
        models = [rasteriser.load(figure) for figure in figures]
        in_front = [sofa(scene.sofa_in_front, rgb("#8a5a4c"))] if scene.sofa_in_front else []
        moments = list(moments)
        seats = [
            chair(skeleton.hips, skeleton.body.scale)
            for player, skeleton in zip(scene.players, moments[0][1], strict=True)
            if player.seated
        ]
        screens = [(rasteriser.load(piece), None) for piece in in_front + seats]
        rooms = {
            camera: _empty_room(scene, camera, rasteriser, in_front) for camera in scene.cameras
        }
        grain = _grain(scene)
        for time, skeletons in moments:
            camera = scene.camera_at(time)
            capsules = [capsule for skeleton in skeletons for capsule in whole(skeleton)]
            image = Shadows(camera, scene.light, scene.size).of_people(rooms[camera], capsules)
            posed = [(m, s.matrices()) for m, s in zip(models, skeletons, strict=True)]
            cloths = [skirt(s.body, cloth) for s in skeletons if (cloth := drape(s)) is not None]
            skirts = [(rasteriser.load(cloth), None) for cloth in cloths]
            patch = None if screens else _patch(capsules, cloths, camera, scene.size)
            rasteriser.draw(image, camera, [*posed, *skirts, *screens], patch)
            yield cv2.add(image, next(grain), dtype=cv2.CV_8U) if scene.light.noise else image


def _empty_room(
    scene: Scene, camera: Camera, rasteriser: Rasteriser, in_front: list[Mesh]
) -> Array:
    room = furnish(scene.decor, scene.ceiling)
    image = np.zeros((scene.size[1], scene.size[0], 3), np.uint8)
    rasteriser.draw(image, camera, [(rasteriser.load(room.shell), None)])
    shadows = Shadows(camera, scene.light, scene.size)
    image = shadows.of_furniture(image, room.furniture + in_front)
    rasteriser.draw(image, camera, [(rasteriser.load(join(room.furniture)), None)])
    return image


def _patch(
    capsules: list[Capsule], cloths: list[Mesh], camera: Camera, size: tuple[int, int]
) -> Patch:
    """The part of the image that has people in it."""
    ends = np.array([end for capsule in capsules for end in (capsule.start, capsule.end)])
    around = _MARGIN * np.concatenate([camera.axes.T, -camera.axes.T])
    points = [(ends[:, None] + around).reshape(-1, 3), *(cloth.vertices for cloth in cloths)]
    pixels = camera.pixels(np.concatenate(points), size)
    low = np.clip(pixels.min(axis=0), 0, np.subtract(size, 1)).astype(int)
    high = np.clip(pixels.max(axis=0), low + 1, size).astype(int)
    return Patch(*low.tolist(), *(high - low).tolist())


def _grain(scene: Scene) -> Iterator[Array]:
    """Sensor noise. Windows on one sheet of it cost far less than fresh noise for each frame."""
    (width, height), spare = scene.size, 200
    chance = np.random.default_rng(scene.gorilla.seed)
    sheet = chance.normal(0, scene.light.noise, (height + spare, width + spare, 3))
    sheet = sheet.round().astype(np.int8)
    while True:
        left, top = chance.integers(spare, size=2)
        yield Patch(left, top, width, height).of(sheet)


def write_video(path: Path, scene: Scene, frames: Iterable[Array]) -> None:
    options = _QUICK if scene.dealt else {"crf": "22", "preset": "medium"}
    with av.open(str(path), "w", "mp4", options={"movflags": "+faststart"}) as container:
        stream = container.add_stream("libx264", rate=scene.fps, options=options)
        assert isinstance(stream, av.VideoStream)
        stream.width, stream.height = scene.size
        stream.pix_fmt = "yuv420p"
        # One thread gives the same bytes however many cores there are.
        stream.codec_context.thread_count = 1
        for image in frames:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        container.mux(stream.encode())
