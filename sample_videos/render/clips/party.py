"""Seeded turns like a party's: several cards, wild miming, near misses and a plain webcam."""

import math
import random
from dataclasses import replace

from sample_videos.render.body.figures import FIGURES
from sample_videos.render.cards import CARDS, KIND, LIFTS, OTHER, PART, SIDE, compatible
from sample_videos.render.scene import Camera, Hold, Light, Mime, Player, Scene, Waypoint

DROP_CHANCE, NEAR_MISS_CHANCE, WOBBLE_CHANCE = 1 / 3, 0.6, 0.25
NEAR_MISSES = {
    "ear": ("cheek",),
    "head": ("forehead",),
    "nose": ("chin",),
    "shoulder": ("own-shoulder", "chest"),
}
_ATTEMPTS = 12
_MOST_YAW = 35.0
_HALF_VIEW = math.tan(math.radians(70 / 2)) * 9 / 16  # up or down, per metre from the camera


def attempts(seed: int) -> list[Scene]:
    """Ways to play one turn. They share its cards, and all but the last few its drops."""
    chance = random.Random(seed)
    cards = _deal(chance)
    dropped = {card for card in cards if chance.random() < DROP_CHANCE}
    # Some drops never come out clear, such as an arm lowered on the high side of a lean.
    fewer = [dropped - {card} for card in cards if card in dropped]
    plans = [*[dropped] * _ATTEMPTS, *fewer, *fewer, set()]
    return [_turn(seed, cards, plan, chance) for plan in plans]


def _deal(chance: random.Random) -> list[str]:
    count = chance.randint(2, 6)
    while True:
        cards: list[str] = []
        for card in chance.sample(CARDS, len(CARDS)):
            if all(compatible(card, held) for held in cards) and yaw_range([*cards, card]):
                cards.append(card)
            if len(cards) == count:
                return sorted(cards, key=CARDS.index)


def yaw_range(cards: list[str]) -> tuple[float, float] | None:
    """The yaws from which a person could see every card, if there are any."""
    # The cards stand in for a coin, so that turns to each side are equally common.
    first = 1 if sum(map(CARDS.index, cards)) % 2 else -1
    for way in (first, -first):
        low, high = -90.0, 90.0
        for card in cards:
            least, most = _yaws_showing(card, cards, way)
            low, high = max(low, least), min(high, most)
        if not {"bow", "stand-sideways"} & set(cards):
            low, high = max(low, -_MOST_YAW), min(high, _MOST_YAW)
        if low <= high:
            return low, high
    return None


def _yaws_showing(card: str, cards: list[str], way: int) -> tuple[float, float]:
    """`way` is the side to turn to, for the cards that cannot be seen from the front."""
    kind = KIND[card]
    if kind in ("bow", "stand-sideways"):
        least, most = (30, 55) if kind == "bow" else (88, 90)
        return (least, most) if way > 0 else (-most, -least)
    if kind.startswith(("lean", "head-tilt")) or kind in ("arm-out", "leg-out"):
        return -_MOST_YAW, _MOST_YAW
    if kind == "ear" and "head-turned" in cards:
        # The face turns to show this ear, which hides the other.
        if f"{OTHER[SIDE[card]]}-finger-in-ear" in cards:
            return math.inf, -math.inf
        least, most = -18, 15
    elif kind in ("ear", "hip"):
        least, most = -18, 90
    elif kind == "heel-up":
        least, most = 12, 90
    elif kind == "shoulder":
        # The hand is on the other side of the body from its arm.
        least, most = -90, 40
    elif kind in ("nose", "head"):
        least, most = -40, 90
    else:
        return -90, 90
    return (least, most) if SIDE[card] == "right" else (-most, -least)


def _turn(seed: int, cards: list[str], dropped: set[str], chance: random.Random) -> Scene:
    seconds = chance.choice((4.0, 4.5, 5.0))
    holds = _holds(cards, dropped, seconds, chance)
    low, high = yaw_range(cards) or (0, 0)
    turning = min(chance.uniform(4, 30), (high - low) / 2)
    yaw = chance.uniform(low + turning, high - turning)
    if "stand-sideways" in cards:
        # The card itself turns the body. This is where it faces once the card is dropped.
        yaw, turning = math.copysign(chance.uniform(5, 20), yaw), 4
    kinds = {KIND[card] for card in cards}
    on_two_feet = not any(PART[card].endswith("leg") for card in cards)
    nimble = not kinds & {"kneel", "crouch", "bow"}
    mime = Mime(
        energy=chance.uniform(1.0, 1.45),
        turning=turning,
        hopping=nimble and chance.random() < 0.45,
        marching=nimble and on_two_feet and chance.random() < 0.6,
    )
    figure = chance.choice(sorted(FIGURES))
    waypoint = Waypoint(x=chance.uniform(-0.3, 0.3), yaw=yaw)
    gorilla = Player(figure, holds, (waypoint,), mime, chance.randrange(2**31))

    camera = _camera(FIGURES[figure].height, kinds, chance)
    light = Light(
        bearing=chance.uniform(-65, 65),
        elevation=chance.uniform(25, 60),
        brightness=chance.uniform(0.4, 1.15),
        warmth=chance.uniform(-0.5, 1),
        noise=chance.uniform(1, 6),
    )
    return Scene(
        f"party-{seed}",
        _describe(holds),
        seconds,
        gorilla,
        (camera,),
        light=light,
        decor=chance.randrange(1000),
        fps=chance.choice((20, 24, 30)),
    )


def _camera(stature: float, kinds: set[str], chance: random.Random) -> Camera:
    """A webcam's view, widened if that would cut off a raised hand or a foot."""
    distance = chance.uniform(3.1, 3.5) if "air" in kinds else chance.uniform(2.8, 3.4)
    height = chance.uniform(0.7, 1.6)
    span = 2 * distance * _HALF_VIEW
    tallest = stature * (1.3 if "air" in kinds else 1.08)
    nearest_toe = 0.65 if "kneel" in kinds else 0.35
    below = height * nearest_toe / (distance - nearest_toe) + 0.04
    bottom = -max(below, (span - tallest) * chance.uniform(0.45, 0.65))
    return Camera(bottom, max(bottom + span, tallest), distance, height)


def _holds(
    cards: list[str], dropped: set[str], seconds: float, chance: random.Random
) -> tuple[Hold, ...]:
    holds = {}
    for card in cards:
        kind = KIND[card]
        until = round(chance.uniform(1.5, seconds - 1.6), 2) if card in dropped else None
        then = None
        if until and kind in NEAR_MISSES and chance.random() < NEAR_MISS_CHANCE:
            then = chance.choice(NEAR_MISSES[kind])
        elif until and kind == "stand":
            then = chance.choice(("stumble", "toe-rest", None))
        holds[card] = Hold(card, until, then)

    by_kind = {KIND[card]: hold for card, hold in holds.items()}
    stand = by_kind.get("stand")
    lift = next((by_kind[kind] for kind in LIFTS if kind in by_kind), None)
    if stand and lift and stand.until and lift.lasts_to(stand.until - 0.4):
        # The foot cannot land without the raised leg's own card going too.
        holds[lift.card] = replace(lift, until=stand.until)

    # A tap of the foot would be a slip of both legs' cards, and a longer one of the lift.
    can_wobble = ("ear", "nose", "head", "shoulder", *(() if lift else ("stand",)))
    for card, hold in holds.items():
        if KIND[card] in can_wobble and chance.random() < WOBBLE_CHANCE:
            latest = (hold.until or seconds) - 0.9
            holds[card] = replace(hold, wobble=round(chance.uniform(0.5, latest), 2))
    return tuple(holds.values())


def _describe(holds: tuple[Hold, ...]) -> str:
    events = [f"{hold.card} wobbles" for hold in holds if hold.wobble]
    events += [
        f"{hold.card} is dropped" + (f" ({hold.then})" if hold.then else "")
        for hold in holds
        if hold.until
    ]
    return f"The Gorilla mimes with {len(holds)} cards: {'; '.join(events) or 'all are held'}."
