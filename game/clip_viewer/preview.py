"""One frame of one clip, in the ring: `Eye_P1` watches 2P, and `Eye_P2` is 2P's own view."""

import numpy as np
from attrs import frozen
from panda3d.core import TransparencyAttrib

from game.animation.contract import IMPACT_FRAME, WOUND_UP_FRAME, Repertoire
from game.animation.performer import face_for
from game.animation.poses import side
from game.animation.viewpoints import Viewpoint, eye_of
from game.engine import Engine
from game.view.cameras import ALL_CAMERAS, NO_CAMERAS, hide_only_from
from game.view.figure import Figure
from game.view.marks import Marks
from game.view.ring import Ring
from game.view.split_screen import HALL_DARK, SplitScreen
from rules.inputs import Hand
from rules.replay import CHARACTERS

WATCHER, OWNER = 1, 2
ONION_SKINS = {-4: (1, 0.45, 0.3, 0.3), 4: (0.3, 1, 0.6, 0.3)}
"""By frames from the one shown."""
PAPER, INK = (0.96, 0.95, 0.92, 1), (0.06, 0.04, 0.12, 1)
PATH_DOT, MARKED_DOT = (1, 1, 1, 1), (1, 0.8, 0.1, 1)


@frozen
class Orbit:
    """The free camera, in degrees and metres around the fighter."""

    heading: float = 55
    elevation: float = 10
    distance: float = 2.7

    @property
    def viewpoint(self) -> Viewpoint:
        around, up = np.radians([self.heading, self.elevation])
        away = np.array([np.sin(around) * np.cos(up), np.cos(around) * np.cos(up), np.sin(up)])
        centre = np.array([0, 0.25, 1.05])
        return Viewpoint(centre + away * self.distance, centre, fov=50)


@frozen
class Take:
    clip: str = "Stay"
    frame: int = 0
    body: str = CHARACTERS[0]
    path: bool = False
    onion_skin: bool = False
    silhouette: bool = False
    orbit: Orbit | None = None
    """In place of the owner's eye."""


class Preview:
    def __init__(self, engine: Engine, repertoire: Repertoire) -> None:
        self.repertoire = repertoire
        self._ring = Ring(repertoire.skeleton)
        self._screen = SplitScreen(engine)
        corner = self._ring.corners[OWNER]
        self._paths = {
            half: Marks("dot", self._screen.private_node(half, corner)) for half in (WATCHER, OWNER)
        }
        for marks in self._paths.values():
            marks.root.set_depth_test(False)
            marks.root.set_bin("fixed", 1)
        self._ghosts = {
            (body, shift): Figure(body, OWNER, repertoire.skeleton, corner)
            for body in CHARACTERS
            for shift in ONION_SKINS
        }
        for (_, shift), ghost in self._ghosts.items():
            ghost.root.set_shader_input("mask", ONION_SKINS[shift])
            ghost.root.set_transparency(TransparencyAttrib.M_alpha, 1)
            ghost.root.set_bin("fixed", 0)

    def show(self, take: Take) -> None:
        repertoire, ring, eyes = self.repertoire, self._ring, self._screen.eyes
        clip = repertoire.clips[take.clip]
        pose = clip.at(take.frame)
        ring.cast(dict.fromkeys((WATCHER, OWNER), take.body))
        ring.pose(WATCHER, repertoire.stance)
        ring.pose(OWNER, pose, face_for(take.clip))

        watching = eye_of(repertoire, repertoire.stance)
        owning = take.orbit.viewpoint if take.orbit else eye_of(repertoire, pose)
        eyes[WATCHER].look(ring.corners[WATCHER], watching)
        eyes[OWNER].look(ring.corners[OWNER], owning)
        inside_owner = NO_CAMERAS if take.orbit else eyes[OWNER].mask
        ring.figures[WATCHER].show_only_arms_to(eyes[WATCHER].mask)
        ring.figures[OWNER].show_only_arms_to(inside_owner)
        ring.hide_from(WATCHER, eyes[OWNER].mask if take.orbit else NO_CAMERAS)

        for (body, shift), ghost in self._ghosts.items():
            shown = take.onion_skin and body == take.body
            hide_only_from(ghost.root, NO_CAMERAS if shown else ALL_CAMERAS)
            if shown:
                ghost.wear(clip.at(take.frame + shift))
                ghost.show_only_arms_to(inside_owner)
        self._draw_paths(take, {WATCHER: watching.across_the_ring(), OWNER: owning})
        self._set_silhouette(take.silhouette)
        self._screen.compose({})

    def close(self) -> None:
        self._screen.close()

    def _set_silhouette(self, wanted: bool) -> None:
        ring = self._ring
        self._screen.background = PAPER if wanted else HALL_DARK
        ring.figures[OWNER].root.set_shader_input("mask", INK if wanted else (0, 0, 0, 0))
        ring.arena.hide() if wanted else ring.arena.show()
        if wanted:
            ring.hide_from(WATCHER, ALL_CAMERAS)

    def _draw_paths(self, take: Take, viewpoints: dict[int, Viewpoint]) -> None:
        skeleton = self.repertoire.skeleton
        places = skeleton.places(self.repertoire.clips[take.clip])
        gloves = [skeleton.index(f"glove.{side(hand)}") for hand in Hand]
        for half, marks in self._paths.items():
            eye = viewpoints[half]
            for frame, both in enumerate(places[:, gloves] if take.path else ()):
                marked = frame in (WOUND_UP_FRAME, IMPACT_FRAME) and take.clip.startswith("Punch")
                size = 0.014 if marked or frame == take.frame else 0.006
                for place in both:
                    radius = size * float(np.linalg.norm(place - eye.position))
                    marks.add_square(
                        place, eye.axes[::2], radius, MARKED_DOT if marked else PATH_DOT
                    )
            marks.flush()
