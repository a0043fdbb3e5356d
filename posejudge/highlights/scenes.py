"""A plan as a list of scenes, each with its pictures and its sound."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from posejudge.errors import PosejudgeError, TurnError
from posejudge.highlights import music, plan
from posejudge.highlights.awards import Award
from posejudge.highlights.footage import FPS, Footage, still
from posejudge.highlights.layers import Layer, draw_layers
from posejudge.highlights.moments import Moment
from posejudge.highlights.titles import PHOTO, Titles
from posejudge.pose import Array


@dataclass(frozen=True)
class Scene:
    frame_count: int
    pictures: Callable[[], Iterator[Array]]
    #: What the microphone heard, and jingles by their seconds into the scene.
    heard: Array | None = None
    jingles: dict[float, Array] = field(default_factory=dict)


def scenes_of(film: plan.Plan, library: Path, damaged: dict[str, str]) -> list[Scene]:
    """A turn that cannot be read is left out, and added to `damaged`."""
    titles, shown = Titles(film.cut.portrait), {False: list[Scene](), True: list[Scene]()}
    for moment in film.moments:
        try:
            scene = moment_scene(
                moment, film.monkey(moment.player), library, titles, film.cut.skeleton
            )
            shown[moment.kind == "fall"].append(scene)
        except PosejudgeError as error:
            damaged[moment.recording] = str(error)
    if not any(shown.values()):
        raise TurnError(f"No turn has a video that can be read: {', '.join(damaged)}.")

    def card(
        seconds: float, layers: Callable[[], list[Layer]], jingle: Array | None = None
    ) -> Scene:
        def pictures() -> Iterator[Array]:
            laid = layers()
            return (draw_layers(titles.backdrop.copy(), laid, n / FPS) for n in range(count))

        count = round(seconds * FPS)
        return Scene(count, pictures, None, {} if jingle is None else {0.4: jingle})

    def pictured(award: Award) -> tuple[Award, int, Array | None]:
        photo = None
        if award.turn and (name := award.turn.recording):
            try:
                photo = still(library / name, award.at, PHOTO)
            except PosejudgeError as error:
                damaged[name] = str(error)
        return award, film.monkey(award.name), photo

    def major(award: Award) -> Scene:
        return card(plan.AWARD, lambda: titles.award(*pictured(award)), music.chime())

    def minor(awards: list[Award]) -> Scene:
        return card(
            plan.MORE_AWARDS, lambda: titles.more_awards([*map(pictured, awards)]), music.chime()
        )

    rest, step = [one for one in film.awards if not one.major], plan.AWARDS_A_CARD
    return [
        card(plan.TITLE, lambda: titles.opening(film)),
        *shown[False],
        *[card(plan.HEADING, lambda: titles.heading("The best falls", "oops"))] * bool(shown[True]),
        *shown[True],
        *[card(plan.HEADING, lambda: titles.heading("The awards", "cheer"))] * bool(film.awards),
        *(major(one) for one in film.awards if one.major),
        *(minor(rest[first : first + step]) for first in range(0, len(rest), step)),
        card(plan.WINNER, lambda: titles.ending(film), music.chime((12, 16, 19, 24, 19, 24, 28))),
    ]


def moment_scene(moment: Moment, fur: int, library: Path, titles: Titles, skeleton: bool) -> Scene:
    footage = Footage(library, moment, titles.size, skeleton)

    def pictures() -> Iterator[Array]:
        layers = titles.caption(moment, fur)
        return (draw_layers(one, layers, n / FPS) for n, one in enumerate(footage.pictures()))

    whistle = (
        {(moment.at - moment.start) / moment.speed: music.fall()} if moment.kind == "fall" else {}
    )
    return Scene(footage.frame_count, pictures, footage.sound(), whistle)
