"""Positions that are not among the cards: one figure teaches them, and others play them."""

from dataclasses import replace

from sample_videos.render.clips.samples import sample
from sample_videos.render.scene import Hold, Mime, Scene

_TEACHER = "ginger-teal"
_SIZE = (960, 540)


def _take(name: str, what: str, *holds: Hold, seed: int, yaw: float = 0.0) -> Scene:
    """A take is as a slow webcam would film it."""
    seconds, mime = (2.4, Mime()) if holds else (5.0, Mime(turning=20, marching=True))
    scene = sample(name, what, _TEACHER, *holds, seed=seed, yaw=yaw, seconds=seconds, mime=mime)
    return replace(scene, size=_SIZE, fps=15)


def _turn(what: str, figure: str, hold: Hold, *others: Hold, seed: int, yaw: float) -> Scene:
    name, mime = f"{hold.card}-turn", Mime(energy=1.3, turning=8)
    scene = sample(name, what, figure, hold, *others, seed=seed, yaw=yaw, seconds=4.4, mime=mime)
    return replace(scene, size=_SIZE, fps=20)


# fmt: off
LESSONS = (
    _take("free", "The teacher marches, turns and mimes, in none of the positions.", seed=40),
    _take("salute-held", "The teacher salutes with her right hand.", Hold("salute"), seed=41),
    _take("strongman-held", "The teacher flexes her left arm.", Hold("strongman"), seed=42),
    _take("kick-held", "The teacher holds her right leg straight out in front.", Hold("kick"),
          seed=43, yaw=30),
    _take("limbo-held", "The teacher leans back.", Hold("limbo"), seed=44, yaw=55),
    _turn("On one leg, the Gorilla salutes, and then lets his hand sink to his chest.",
          "curls-orange", Hold("salute", 2.4, "chest"), Hold("stand-on-left-leg"),
          seed=45, yaw=12),
    _turn("The Gorilla flexes his left arm, and then straightens it out to the side.",
          "grey-blue", Hold("strongman", 2.2, "arm-out"), seed=46, yaw=-15),
    _turn("The Gorilla holds her right leg out in front, and then puts it down.",
          "bun-yellow", Hold("kick", 2.5), seed=47, yaw=-35),
    _turn("The Gorilla leans back, and then straightens up.",
          "slim-white", Hold("limbo", 2.3), seed=48, yaw=-45),
)
# fmt: on
