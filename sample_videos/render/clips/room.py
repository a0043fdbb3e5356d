"""Clips of what else happens in a room: bystanders, furniture, and a change of camera."""

from dataclasses import replace

from sample_videos.render.scene import Camera, Hold, Mime, Player, Scene, Waypoint

_SIZE = (960, 540)
_CAMERA = Camera(bottom=-0.25, top=2.15)
_WATCHING = Mime(("idle",), energy=0.7)


def bystander(figure: str, *waypoints: Waypoint) -> Player:
    return Player(figure, waypoints=waypoints, mime=_WATCHING, seed=len(figure))


# fmt: off
ROOM = tuple(replace(scene, size=_SIZE, decor=20 + index) for index, scene in enumerate((
    Scene("bystander-near",
          "A bystander on two feet stands beside the Gorilla, who keeps both cards.",
          4,
          Player("bun-yellow", (Hold("stand-on-left-leg"), Hold("left-finger-in-ear")), seed=21),
          (_CAMERA,),
          (bystander("grey-blue", Waypoint(x=0.95, z=-0.25, yaw=-15)),)),
    Scene("bystander-crosses",
          "A bystander walks past in front; the Gorilla holds on, and puts a foot down only later.",
          6,
          Player("ponytail-red",
                 (Hold("stand-on-right-leg", 4.2), Hold("right-hand-on-head")), seed=22),
          (_CAMERA,),
          (bystander("curls-orange", Waypoint(0, -2.1, 0.8, 90), Waypoint(4.2, 2.5, 0.8, 90)),)),
    Scene("bystander-blocks",
          "A bystander stops in front, hides the Gorilla for over three seconds, and then leaves.",
          7.5,
          Player("ponytail-red", (Hold("right-hand-on-nose"),),
                 mime=Mime(("serve", "hammer")), seed=23),
          (Camera(bottom=-0.3, top=2.2, height=1.3),),
          (bystander("grey-blue", Waypoint(0.2, -1.4, 1.1, 90), Waypoint(1.5, -0.1, 1.1, 90),
                     Waypoint(1.9, -0.02, 1.1, 175), Waypoint(5.0, -0.02, 1.1, 175),
                     Waypoint(5.4, 0.1, 1.1, 90), Waypoint(7.5, 2.3, 1.1, 90)),),
          unsure=("right-hand-on-nose",)),
    Scene("behind-sofa",
          "A sofa hides the Gorilla's legs, so only the hand card can be judged.",
          4,
          Player("slim-white", (Hold("stand-on-right-leg"), Hold("right-finger-in-ear")), seed=24),
          (_CAMERA,),
          unsure=("stand-on-right-leg",),
          sofa_in_front=(0, 0, 0.85)),
    Scene("camera-cut",
          "After a cut, the Gorilla and a bystander have changed places; then a foot comes down.",
          6,
          Player("ginger-teal", (Hold("stand-on-left-leg", 4.0), Hold("right-hand-on-head")),
                 (Waypoint(z=0.3),), Mime(("serve", "hammer", "wave")), seed=25),
          (replace(_CAMERA, bearing=-38, distance=3.5, aside=-0.05),
           replace(_CAMERA, bearing=38, distance=3.5, aside=0.05, height=1.3, since=2.4)),
          (bystander("slim-white", Waypoint(z=-1.05)),)),
    Scene("dressed-alike",
          "Of two people dressed alike, the nearer, central one is the Gorilla, and lowers a hand.",
          5,
          Player("tall-green", (Hold("stand-on-right-leg"), Hold("left-hand-on-head", 2.8)),
                 seed=26),
          (_CAMERA,),
          (Player("short-green", waypoints=(Waypoint(x=1.25, z=-0.8, yaw=-12),),
                  mime=Mime(("idle", "serve"), energy=0.8), seed=27),)),
)))
# fmt: on
