"""Gives a body clothes, hair and a face. Pose detectors find people by their faces."""

from dataclasses import replace

import numpy as np

from sample_videos.render.body.makehuman import MakeHuman
from sample_videos.render.body.shape import BONES, HAIR_DEPTH, Body
from sample_videos.render.body.skirt import HEMS, TRIANGLES
from sample_videos.render.cards import SIDES
from sample_videos.render.drawing.mesh import Mesh, blob, join, rgb, rigid, triangulate
from sample_videos.render.geometry import Array, length, unit, vec

_TIGHTS = "#34303a"


def dress(human: MakeHuman, body: Body) -> Mesh:
    colours = np.tile(rgb(body.figure.skin), (len(body.vertices), 1))
    skin = Mesh(body.vertices, triangulate(human.quads["body"]), colours, body.weights)
    tights = replace(skin, triangles=triangulate(human.quads["helper-tights"]))
    face = _paint_face(human, body, skin)
    # Skin stops a little way under the cloth, so that it never shows through at a bent joint.
    bare = face.cut(0.025 - _clothed(body))
    return join([bare, *_clothes(body, tights), *_hair(human, body, skin), *_eyes(body)])


def skirt(body: Body, vertices: Array) -> Mesh:
    """A draped skirt, which takes the place and the colour of the figure's trousers."""
    return rigid(vertices, TRIANGLES, rgb(body.figure.trousers), "root")


def _share(body: Body, *bones: str) -> Array:
    columns = [index for index, name in enumerate(BONES) if any(bone in name for bone in bones)]
    return np.asarray(body.weights[:, columns].sum(axis=1))


def _clothed(body: Body) -> Array:
    """How far inside the collar and the cuffs each vertex is."""
    points = np.column_stack([np.abs(body.vertices[:, 0]), body.vertices[:, 1:]])
    start, end, share = {
        "short": ("upperarm01", "lowerarm01", 0.6),
        "long": ("lowerarm01", "wrist", 0.8),
    }["long" if body.figure.slack else body.figure.sleeves]
    bone = body.bone(start, end)
    cuff = share * length(bone) - (points - body.joints[start]) @ unit(bone)
    cuff[_share(body, "arm", "wrist", "finger") < 0.5] = 1
    neck = points - body.joints["neck01"]
    collar = -0.012 - neck[:, 1] - 0.4 * neck[:, 2] + 6 * np.minimum(neck[:, 0], 0.12) ** 2
    collar[_share(body, "head") > 0.5] = -1
    return np.asarray(np.minimum(cuff, collar))


def _clothes(body: Body, tights: Mesh) -> list[Mesh]:
    figure = body.figure
    height = body.vertices[:, 1]
    hem, turn_up = (
        body.hips[1] + 0.035 * body.scale - 1.2 * figure.slack,
        body.joints["foot"][1] + 0.02,
    )
    clothed = _clothed(body)
    # Cloth hangs over the body's hollows rather than following them.
    trunk = _share(body, "spine", "root") * np.clip((clothed - 0.03) * 15, 0, 1)
    cloth = tights.smoothed(14, trunk)
    folds = np.sin(height * 75 + 4 * np.sin(body.vertices[:, 0] * 28 + body.vertices[:, 2] * 21))
    waist = np.interp(height, [hem, hem + 0.15, hem + 0.35], [0.015, 0.017, 0.008])
    shirt = cloth.inflated(0.003 + waist * np.clip(clothed * 12, 0.3, 1) + 0.0012 * folds)
    flare = np.interp(height, [turn_up, 0.35, hem - 0.15, hem], [0.017, 0.012, 0.008, 0.004])
    trousers = cloth.inflated(flare + 0.0012 * folds)
    trousers = trousers.painted(rgb(figure.trousers))
    if figure.slack:
        shirt, trousers = _loosened(body, shirt, trousers, clothed)
    elif figure.clothes in HEMS:
        # Tights. They match the skirt as far as the knee, in case a thigh shows through it.
        below_knee = (body.joints["lowerleg01"][1] - height) * 60
        legs = rgb(_TIGHTS) if figure.years else rgb(figure.skin) * 0.8
        trousers = cloth.inflated(0.002).painted(rgb(figure.trousers)).painted(legs, below_knee)
    shoes = tights.inflated(0.008).painted(rgb(figure.shoes))
    shoes = shoes.painted(rgb("#8d8780"), (0.018 - height) * 200)
    return [
        shirt.painted(rgb(figure.shirt)).cut(np.minimum(clothed, shirt.vertices[:, 1] - hem)),
        trousers.cut(np.minimum(hem + 0.03 - trousers.vertices[:, 1], height - turn_up)),
        shoes.cut(turn_up + 0.03 - height),
    ]


def _loosened(body: Body, shirt: Mesh, trousers: Mesh, clothed: Array) -> tuple[Mesh, Mesh]:
    """A baggy top and wide trousers, with no waist, elbow, knee or calf to be seen."""
    slack, height = body.figure.slack, body.vertices[:, 1]
    arms = _share(body, "arm", "wrist")
    below_shoulders = np.clip((body.joints["upperarm01"][1] - height) / (0.2 * body.scale), 0, 1)
    fullness = np.maximum(below_shoulders, arms) * np.clip(clothed * 25, 0.3, 1)
    shirt = shirt.smoothed(10, np.clip(clothed * 10, 0, 1) * fullness).inflated(slack * fullness)
    ankle, knee = body.joints["foot"][1], body.joints["lowerleg01"][1]
    width = np.interp(height, [ankle, knee - 0.1, knee, body.hips[1] - 0.1], [1.3, 0.9, 1.1, 0.3])
    # Straight outwards, so that the turn-ups stay clear of the shoes.
    outwards = trousers.normals() * vec(1, 0, 1)
    wide = trousers.vertices + outwards * slack * width[:, None]
    return shirt, replace(trousers, vertices=wide)


def _paint_face(human: MakeHuman, body: Body, skin: Mesh) -> Mesh:
    tone, hair = rgb(body.figure.skin), rgb(body.figure.hair)
    eye = body.joints["eye"]
    across, up = np.abs(body.vertices[:, 0]) - eye[0], body.vertices[:, 1] - eye[1]
    front = body.vertices[:, 2] > eye[2] - 0.012
    brow = np.exp(-(((up - 0.021 + 9 * across**2) / 0.005) ** 2) - ((across - 0.003) / 0.024) ** 6)
    lashes = np.exp(-(((up - 0.002) / 0.007) ** 4) - (across / 0.016) ** 4)
    cheek = np.exp(-(((up + 0.035) / 0.02) ** 2) - ((across - 0.015) / 0.02) ** 2)
    return (
        skin.painted(tone * vec(1, 0.7, 0.7), 0.45 * cheek * front)
        .painted(tone * vec(0.72, 0.34, 0.38), human.mask("lips"))
        .painted(tone * vec(0.88, 0.72, 0.68), human.mask("ears"))
        .painted(tone * 0.2, 0.75 * lashes * front)
        .painted(hair * 0.45, 1.3 * brow * front)
    )


def _eyes(body: Body) -> list[Mesh]:
    layers = (("#e9e4de", 0.0, 0.0135, 0.0135), ("#2e1d14", 0.0115, 0.0064, 0.0036))
    return [
        blob(body.joint("eye", side) + vec(0, 0, out), (wide, wide, deep), rgb(colour), "head")
        for side in SIDES
        for colour, out, wide, deep in layers
    ]


def _hair(human: MakeHuman, body: Body, skin: Mesh) -> list[Mesh]:
    """The scalp, thickened. Every style leaves the ears bare for a finger."""
    colour, style = rgb(body.figure.hair), body.figure.hairstyle
    from_ears: Array = body.vertices - body.spots["ear"] * vec(0, 1, 1)
    x, y, z = from_ears.T / body.scale**0.4
    hairline = np.interp(
        z, [-0.06, -0.025, -0.012, 0.014, 0.026, 0.045, 0.075], [-5, -2, 3, 3, 0.5, 5, 7.6]
    )
    scalp = np.where(human.mask("ears") > 0.3, -0.01, y - hairline / 100)
    strands = np.sin(x * 260 + 2 * np.sin(z * 70))
    depth = 0.002 + HAIR_DEPTH[style] * np.clip(scalp * 35, 0, 1) * (1 + 0.08 * strands)
    cap = skin.inflated(depth).painted(colour).painted(colour * 0.55, 0.3 + 0.3 * strands)
    back = vec(0, body.spots["ear"][1], body.spots["ear"][2] + from_ears[scalp > 0, 2].min())
    extras = {
        "bun": [((0, 0.07, -0.015), (0.047, 0.045, 0.045))],
        "ponytail": [
            ((0, 0.04, -0.02), (0.03, 0.03, 0.035)),
            ((0, -0.05, -0.045), (0.033, 0.11, 0.03)),
        ],
    }
    knots = [blob(back + vec(*at), radii, colour, "head") for at, radii in extras.get(style, [])]
    return [cap.cut(scalp), *knots]
