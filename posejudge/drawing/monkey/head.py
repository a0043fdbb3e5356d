"""The head, its expression and what it wears."""

from __future__ import annotations

from posejudge.drawing.monkey.avatars import CROWN, Accessory, Avatar
from posejudge.drawing.monkey.canvas import CORAL, INK, SKY, WHITE, Canvas, Transform
from posejudge.drawing.monkey.posture import LEFT, RIGHT, Posture
from posejudge.drawing.monkey.rig import Rig, Skull

_TUFT = "M-20 8Q-28 -6 -24 -16Q-14 -12 -9 -5Q-10 -22 4 -29Q4 -16 9 -7Q16 -16 28 -15Q22 -6 20 8Z"
_MASK = "M0 -30C10 -50 52 -48 52 -10C52 14 34 30 0 30C-34 30 -52 14 -52 -10C-52 -48 -10 -50 0 -30Z"
_GRIN = "M-25 1Q0 10 25 1C21 30 -21 30 -25 1Z"
_TONGUE = "M-12 19Q0 9 12 19Q0 26 -12 19Z"
_MOUTH = "#5b1a1a"


def draw_head(
    canvas: Canvas, rig: Rig, posture: Posture, avatar: Avatar, mood: str, glow: bool
) -> None:
    skull = rig.skull
    head, muzzle = skull.transform, skull.muzzle
    worn = [avatar.accessory] if avatar.accessory else []
    if mood == "cheer":
        worn = [one for one in worn if one.worn_on != "crown"] + [CROWN]
    top = head.moved(complex(6 * skull.turn, -60 + 8 * abs(skull.pitch)))
    _wear(canvas, worn, "neck", rig.trunk.moved(complex(18 * rig.turn, -80)))
    near = [side for side in (LEFT, RIGHT) if side * skull.turn < -0.45]
    for side in LEFT, RIGHT:
        if side not in near:
            _ear(canvas, skull, side, avatar, glow)
    tuft = [] if any(one.covers_tuft for one in worn) else [top.path(_TUFT)]
    snout = muzzle.oval(0, 46, 30)
    canvas.solid(avatar.skin, snout, glow=glow)
    canvas.solid(avatar.fur, head.oval(0, 73, 63), *tuft, glow=glow)
    canvas.paint(WHITE, head.path("M-60 -20Q-54 -42 -34 -51", 6), opacity=0.22)
    canvas.paint(avatar.skin, skull.face.path(_MASK), snout)
    for side in near:
        _ear(canvas, skull, side, avatar, False)
    cheeks = [side for side in (LEFT, RIGHT) if side * skull.turn < 0.45]
    canvas.paint(CORAL, *(muzzle.oval(side * 36 - 9j, 9, 6.5) for side in cheeks), opacity=0.45)
    for side in LEFT, RIGHT:
        _eye(canvas, skull, posture, side, avatar, mood)
    _mouth(canvas, skull, mood)
    _wear(canvas, worn, "face", skull.face)
    _wear(canvas, worn, "crown", top)
    if mood == "oops":
        canvas.solid(SKY, head.moved(70 - 52j).path("M0 -18Q16 4 9 11Q0 18 -9 11Q-16 4 0 -18Z"))


def _wear(canvas: Canvas, worn: list[Accessory], place: str, transform: Transform) -> None:
    for accessory in worn:
        for colour, path, width in accessory.pieces if accessory.worn_on == place else ():
            if place == "face":
                canvas.detail(colour, transform.path(path, width), line=1.5)
            else:
                canvas.solid(colour, transform.path(path, width))


def _ear(canvas: Canvas, skull: Skull, side: int, avatar: Avatar, glow: bool) -> None:
    ear = skull.transform.moved(skull.ear(side), 0, side * (1 - 0.2 * skull.turn**2))
    canvas.solid(avatar.fur, ear.oval(0, 25, 26), glow=glow)
    canvas.paint(avatar.skin, ear.oval(1, 16, 17))
    canvas.paint(INK, ear.path("M7 -6Q-3 -9 -3 2", 3), opacity=0.45)


def _eye(
    canvas: Canvas, skull: Skull, posture: Posture, side: int, avatar: Avatar, mood: str
) -> None:
    # x runs away from the nose.
    eye = skull.face.moved(complex(side * 23, -11), 0, side)
    touch = {arm.on for arm in posture.arms.values()}
    brow = "M-9 -29Q2 -28 12 -21" if mood == "oops" else "M-8 -25Q2 -31 12 -24"
    canvas.paint(INK, eye.path(brow, 4))
    winks = touch == {"ear"} and list(posture.arms) == [side] and not (skull.pitch or skull.turn)
    if mood == "hide" or (mood == "cheer" and not skull.pitch) or (winks and mood == "happy"):
        canvas.paint(INK, eye.path("M-12 4Q0 -14 12 4", 5.5))
        return
    canvas.detail(WHITE, eye.oval(0, 14.5, 17), line=2.5)
    gaze = complex(6 * skull.turn * side - 1.5, 1 - 12 * skull.pitch)
    if "nose" in touch and not skull.pitch:
        gaze = -4.5 + 4j
    size = 6.5 if mood == "oops" else 9 if skull.pitch or skull.turn else 10.5
    canvas.paint(INK, eye.oval(gaze, size, size * 1.15))
    canvas.paint(WHITE, eye.oval(gaze + complex(side * 3, -4) * size / 9, size * 0.36))
    if skull.pitch < -0.2:
        canvas.detail(
            avatar.fur, eye.path("M-13.5 -7C-9 -20 9 -20 13.5 -7Q0 -11 -13.5 -7Z"), line=2.5
        )


def _mouth(canvas: Canvas, skull: Skull, mood: str) -> None:
    muzzle = skull.muzzle
    nose = muzzle.moved(complex(13 * skull.turn, -13))
    canvas.paint(INK, nose.path("M-9 -3Q0 -8 9 -3Q8 5 0 6Q-8 5 -9 -3Z"))
    mouth = muzzle.moved(complex(7 * skull.turn, 0), 0, 1 - 0.1 * skull.turn**2)
    if mood == "oops":
        canvas.detail(_MOUTH, mouth.path("M-17 18C-16 -2 16 -2 17 18Q0 12 -17 18Z"), line=2.5)
    elif skull.pitch > 0.2:
        canvas.detail(_MOUTH, mouth.oval(11j, 10, 11), line=2.5)
        canvas.paint(CORAL, mouth.oval(17j, 6.5, 4.5))
    elif skull.pitch < -0.2 or mood == "hide":
        canvas.paint(INK, mouth.path("M-20 7Q0 23 20 7", 4.5))
    else:
        canvas.detail(_MOUTH, mouth.path(_GRIN), line=2.5)
        canvas.paint(CORAL, mouth.path(_TONGUE))
