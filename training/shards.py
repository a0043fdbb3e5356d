"""A shard: one figure in one room, in many postures, as the pose model reads them."""

import colorsys
import math
from dataclasses import replace
from functools import cache
from random import Random

import cv2
import numpy as np

from posejudge.pose import Array
from posejudge.vision.models.body import MARGIN, BodyModel
from posejudge.vision.models.crop import Square
from sample_videos.render.body.figures import FIGURES, Clothes
from sample_videos.render.body.makehuman import MakeHuman
from sample_videos.render.body.shape import Body, build_body
from sample_videos.render.body.skeleton import Skeleton
from sample_videos.render.cards import SIDES
from sample_videos.render.clips import webcams
from sample_videos.render.drawing.appearance import dress
from sample_videos.render.drawing.video import images
from sample_videos.render.geometry import Transform, Y, turn, vec
from sample_videos.render.scene import Camera, Light, Player, Scene
from training.postures import Poser

SIZE = (768, 432)
CAMERAS, POSTURES = 6, 25
# Later ones are all of the hardest question, which is whether a low foot is off the floor.
_GENERAL_SHARDS = 102
_CLOTHES: dict[Clothes, int] = {"fitted": 72, "loose": 18, "knee-skirt": 6, "long-skirt": 4}
# As in the tracker, a square is kept if it is near the one that the model asks for.
_SLACK = 0.04
_JOINTS = ("upperarm01", "upperleg01", "lowerleg01", "foot", "wrist")


def render_shard(seed: int, human: MakeHuman, model: BodyModel) -> dict[str, Array]:
    """For each posture, the landmarks, the camera, and the true places in the room."""
    chance = Random(f"postures {seed}")
    body = _dressed(_body(human, list(FIGURES)[seed % len(FIGURES)]), chance)
    cameras = [_camera(body.figure.height, n * POSTURES, chance) for n in range(CAMERAS)]
    light = Light(*(chance.uniform(*span) for span in ((-65, 65), (25, 60), (0.4, 1.2), (-0.5, 1))))
    scene = Scene(
        "", "", 0, Player("", seed=seed), tuple(cameras), decor=seed, size=SIZE, ceiling=2.8,
        light=replace(light, noise=chance.uniform(0.5, 4)),
    )  # fmt: skip
    poser = Poser(body, chance)
    footwork = seed >= _GENERAL_SHARDS
    skeletons = [poser.skeleton(_ground(chance), footwork) for _ in range(CAMERAS * POSTURES)]
    pictures = images(scene, [dress(human, body)], enumerate([one] for one in skeletons))
    rows = []
    for index, (picture, skeleton) in enumerate(zip(pictures, skeletons, strict=True)):
        camera = scene.camera_at(index)
        joints = np.array([[skeleton.joint(name, side) for side in SIDES] for name in _JOINTS])
        square = _square(skeleton, joints, camera, chance)
        picture = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
        seen = model(picture, square)
        if seen.square.distance(square) > _SLACK:
            seen = model(picture, seen.square)
        if seen.is_person:
            rows.append(
                {
                    **{n: getattr(seen, n) for n in ("points", "world", "visibility", "heat")},
                    "down": -camera.axes[1] * (1, -1, -1),
                    "focal": SIZE[1] * camera.distance / (camera.top - camera.bottom),
                    "joints": joints,
                    "pixels": camera.pixels(joints, SIZE),
                    "soles": [skeleton.sole(side) for side in SIDES],
                    "standing": body.hips[1],
                }
            )
    return {name: np.array([row[name] for row in rows], np.float32) for name in rows[0]}


@cache
def _body(human: MakeHuman, name: str) -> Body:
    return build_body(human, FIGURES[name])


def _dressed(body: Body, chance: Random) -> Body:
    def colour(saturation: float) -> str:
        hsv = chance.random(), chance.uniform(0, saturation), chance.uniform(0.12, 0.9)
        return "#" + bytes(round(255 * part) for part in colorsys.hsv_to_rgb(*hsv)).hex()

    skin = body.figure.skin
    figure = replace(
        body.figure,
        clothes=chance.choices(list(_CLOTHES), list(_CLOTHES.values()))[0],
        shirt=colour(0.8),
        trousers=chance.choice((body.figure.trousers, colour(0.6))),
        shoes=chance.choice((body.figure.shoes, colour(0.4), skin)),
    )
    return replace(body, figure=figure)


def _camera(stature: float, since: int, chance: Random) -> Camera:
    height, roll = webcams.perch(chance)
    distance = chance.uniform(2.1, 3.6) if chance.random() < 0.75 else chance.uniform(3.6, 6)
    half = stature * chance.uniform(0.68, 0.9) * (1 + 0.4 / distance)
    rise = math.degrees(np.arctan2(vec(0, 1.05 * stature) - height, distance).mean())
    spare = math.degrees((half - 0.62 * stature) / distance)
    pitch, pan = rise + spare * chance.uniform(-0.7, 0.7), 3 * spare * chance.uniform(-0.5, 0.5)
    level = Camera(height - half, height + half, distance, height, since=since)
    return replace(level, pan=pan, pitch=pitch, roll=roll)


def _ground(chance: Random) -> Transform:
    yaw = chance.choices(
        (chance.gauss(0, 22), chance.uniform(-105, 105), chance.uniform(-180, 180)), (45, 48, 7)
    )[0]
    return Transform(turn(Y, yaw), vec(chance.uniform(-0.7, 0.7), 0, chance.uniform(-0.5, 0.1)))


def _square(skeleton: Skeleton, joints: Array, camera: Camera, chance: Random) -> Square:
    """About where the model will ask to look: round the hips, and turned with the trunk."""
    ends = [skeleton.spot("crown"), *joints[-1], *skeleton.sole("left"), *skeleton.sole("right")]
    shoulders, hips = camera.pixels(joints[:2].mean(axis=1), SIZE)
    reach = np.linalg.norm(camera.pixels(np.array(ends), SIZE) - hips, axis=1).max()
    side = 2 * MARGIN * float(reach) * chance.gauss(0.98, 0.02)
    angle = math.atan2(shoulders[0] - hips[0], hips[1] - shoulders[1]) + chance.gauss(0, 0.02)
    return Square.at(hips + [chance.gauss(0, 0.006 * side) for _ in "xy"], side, angle)
