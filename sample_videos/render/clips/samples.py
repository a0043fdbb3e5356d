"""The committed clips: the rulebook's example, three special cases, and a drop of every card."""

from dataclasses import replace

from sample_videos.render.body.figures import FIGURES
from sample_videos.render.scene import Camera, Hold, Light, Mime, Player, Scene, Waypoint


def sample(
    name: str,
    what: str,
    figure: str,
    *holds: Hold,
    seed: int,
    yaw: float = 0.0,
    seconds: float = 5.5,
    mime: Mime | None = None,
) -> Scene:
    """A whole figure that fills about four fifths of the picture's height."""
    height = FIGURES[figure].height
    reaching = any(hold.card.endswith("in-air") for hold in holds)
    # A kneeler's front foot is nearer the camera, and so lower in the picture.
    kneeling = any(hold.card.startswith("kneel") for hold in holds)
    camera = Camera(bottom=-0.33 if kneeling else -0.17, top=height * (1.28 if reaching else 1.17))
    gorilla = Player(figure, holds, (Waypoint(yaw=yaw),), mime or Mime(), seed)
    light = Light(bearing=(-35, 30, -20, 40)[seed % 4], warmth=(0.3, 0.0, 0.5)[seed % 3])
    return Scene(name, what, seconds, gorilla, (camera,), light=light, decor=seed)


# fmt: off
SAMPLES = (
    sample("rulebook",
           "On his right leg with a finger in his ear, the Gorilla topples; the finger stays in.",
           "tall-green",
           Hold("right-finger-in-ear"), Hold("stand-on-right-leg", 2.7, "stumble"),
           seed=0, yaw=6, seconds=5, mime=Mime(("wave", "flap", "serve"))),
    sample("six-cards-held",
           "The Gorilla holds six cards, one for each part, to the end.",
           "bun-yellow",
           Hold("head-tilt-left"), Hold("lean-right"), Hold("right-hand-on-hip"),
           Hold("left-hand-on-head"), Hold("stand-on-right-leg"), Hold("left-knee-up"),
           seed=1, yaw=10, seconds=4),
    sample("wobble",
           "The Gorilla's raised foot taps the floor for a fifth of a second, which is forgiven.",
           "ginger-teal",
           Hold("stand-on-left-leg", wobble=2.0), Hold("left-hand-on-hip"),
           seed=2, yaw=-8, seconds=4.5),
    replace(
        sample("feet-out-of-picture",
               "The picture ends at the thighs, so only the hand card can be judged.",
               "grey-blue",
               Hold("left-hand-on-head"), Hold("stand-on-left-leg"),
               seed=3, seconds=4, mime=Mime(("wave", "serve", "hammer"))),
        cameras=(Camera(bottom=0.72, top=2.0, distance=2.2, height=1.35),),
        unsure=("stand-on-left-leg",)),
    sample("tilt-ear-knee",
           "The Gorilla lowers a knee, straightens her head, then takes a finger from her ear.",
           "ponytail-red",
           Hold("head-tilt-left", 2.7), Hold("right-finger-in-ear", 3.7),
           Hold("right-knee-up", 1.8),
           seed=4, yaw=-14),
    sample("tilt-hip-leg-out",
           "The Gorilla straightens his head, brings a leg in, then takes a hand off his hip.",
           "curls-orange",
           Hold("head-tilt-right", 1.8), Hold("left-hand-on-hip", 3.7), Hold("right-leg-out", 2.7),
           seed=5),
    sample("look-up-air-heel",
           "The Gorilla lowers a raised hand, stops looking up, and then puts a heel down.",
           "silver-purple",
           Hold("look-up", 2.7), Hold("right-hand-in-air", 1.8), Hold("right-heel-up", 3.6),
           seed=6, yaw=30),
    sample("look-down-kneel",
           "The kneeling Gorilla stops looking down, lets go of his shoulder, and then gets up.",
           "slim-white",
           Hold("look-down", 1.8), Hold("left-hand-on-right-shoulder", 2.6),
           Hold("kneel-on-left-knee", 3.6),
           seed=7, yaw=-28),
    sample("turn-ear-one-leg",
           "The Gorilla puts a foot down, faces the front, and then takes his finger from his ear.",
           "grey-blue",
           Hold("head-turned", 2.7), Hold("left-finger-in-ear", 3.7),
           Hold("stand-on-left-leg", 1.7),
           seed=8, yaw=8),
    sample("lean-arm-out-nose",
           "The Gorilla lets go of her nose, brings a leg in, straightens, then lowers an arm.",
           "ginger-teal",
           Hold("lean-right", 3.2), Hold("right-hand-on-nose", 1.7), Hold("left-arm-out", 4.2),
           Hold("left-leg-out", 2.4),
           seed=9, seconds=6),
    sample("lean-hand-on-head",
           "The Gorilla lowers a knee, takes a hand off his head, straightens, and lowers an arm.",
           "tall-green",
           Hold("lean-left", 3.3), Hold("left-hand-on-head", 2.5), Hold("right-arm-out", 4.2),
           Hold("left-knee-up", 1.7),
           seed=10, yaw=12, seconds=6, mime=Mime(("serve", "hammer"))),
    sample("bow-hip",
           "The bowing Gorilla takes a hand off her hip, and then straightens up.",
           "bun-yellow",
           Hold("bow", 3.0), Hold("right-hand-on-hip", 1.9),
           seed=11, yaw=45, seconds=5),
    sample("crouch-head-nose",
           "The crouching Gorilla lets go of his nose, takes a hand off his head, and then stands.",
           "curls-orange",
           Hold("crouch", 3.6), Hold("right-hand-on-head", 2.7), Hold("left-hand-on-nose", 1.7),
           seed=12, yaw=-20),
    sample("sideways-hip-heel",
           "Side-on, the Gorilla puts a heel down, then faces the front; a hand stays on his hip.",
           "slim-white",
           Hold("stand-sideways", 3.6), Hold("left-hand-on-hip"), Hold("left-heel-up", 1.9),
           seed=13, yaw=-5),
    sample("kneel-air-shoulder",
           "The kneeling Gorilla lowers a raised hand, lets go of her shoulder, and then gets up.",
           "ponytail-red",
           Hold("left-hand-in-air", 1.8), Hold("right-hand-on-left-shoulder", 2.7),
           Hold("kneel-on-right-knee", 3.6),
           seed=14, yaw=26),
)
# fmt: on
