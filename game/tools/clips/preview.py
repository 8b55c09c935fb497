"""One frame of one clip, in the ring: `Eye_P1` watches 2P, and `Eye_P2` is 2P's own view."""

from itertools import product

import numpy as np
from attrs import frozen
from panda3d.core import TransparencyAttrib

from game.animation.accents import Figure
from game.animation.contract import ACTING_LENGTHS, ACTORS
from game.animation.faces import face_for
from game.animation.poses import glove_bone
from game.animation.viewpoints import Viewpoint, eye_of
from game.modes.registry import all_beasts
from game.platform.engine import Engine
from game.platform.errors import warn
from game.render.art import Art
from game.render.boxer_model import Appearance, ModelCache
from game.render.cameras import ALL_CAMERAS, NO_CAMERAS, hide_only_from
from game.render.effects import Effects, Shape
from game.render.ring import Ring
from game.render.split_screen import HALL_DARK, SplitScreen
from game.render.toon import EFFECTS_ORDER
from game.tools.clips.reactions import reaction
from game.tools.clips.report import ClipReport
from rules.core.inputs import Hand
from rules.core.setup import CHARACTERS
from ui.pages.clip_viewer import Switch

WATCHER, OWNER = 1, 2
ONION_SKINS = {-4: (1, 0.45, 0.3, 0.3), 4: (0.3, 1, 0.6, 0.3)}
"""The colour of each see-through copy of the fighter, by its distance in frames from now."""
PATH_FRAMES = 61
"""How many frames of a glove's path are drawn on each side of the frame shown."""
PAPER, INK = (0.96, 0.95, 0.92, 1), (0.06, 0.04, 0.12, 1)
PATH_DOT, MARKED_DOT = (1, 1, 1, 1), (1, 0.8, 0.1, 1)


@frozen
class Orbit:
    """The free camera's place around the fighter, in degrees and metres."""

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
class PreviewState:
    """What the preview shows: which frame of which clip, on which body, and with which aids."""

    clip: str = "Stay"
    frame: int = 0
    body: str = CHARACTERS[0]
    switches: frozenset[Switch] = frozenset()
    """The switches that are on, apart from those for playback, the body and the free camera."""
    orbit: Orbit | None = None
    """The free camera, if it is used in place of the owner's eye."""


class Preview:
    """Shows a clip in the ring on a split screen, as the opponent sees it and as its owner does."""

    def __init__(self, engine: Engine, report: ClipReport) -> None:
        self.report, self.art = report, Art(all_beasts())
        self.art.refresh(warn)
        skeleton = report.library.skeleton
        self._ring = Ring(ModelCache(self.art, skeleton))
        self._screen = SplitScreen(engine)
        corner = self._ring.corners[OWNER]
        self._effects = {half: Effects(eye) for half, eye in self._screen.eyes.items()}
        self._built_in = ModelCache(self.art, skeleton), corner.attach_new_node("built in")
        self._ghosts = {
            shift: (ModelCache(self.art, skeleton, grounded=False), corner.attach_new_node("ghost"))
            for shift in ONION_SKINS
        }
        for shift, (_, mark) in self._ghosts.items():
            mark.set_shader_input("mask", ONION_SKINS[shift])
            mark.set_transparency(TransparencyAttrib.M_alpha, 1)
            mark.set_bin("fixed", EFFECTS_ORDER, 1)

    def show(self, state: PreviewState, part: float = 0) -> None:
        """Pose the fighters and cameras for `state`, ready for the engine to draw.

        `part` is how far the clip is towards its next frame, from 0 to 1.
        """
        library, ring, eyes = self.report.library, self._ring, self._screen.eyes
        whose = state.clip.partition("_")[2]
        body = whose if whose in ACTORS and state.clip in ACTING_LENGTHS else state.body
        clip, appearance = library.clips[state.clip], Appearance.on_show(body, self.art.beasts)
        pose = clip.at(state.frame + part)
        own = library.clips[library.variant(state.clip, "Own")].at(state.frame + part)
        silhouette, beside = Switch.SILHOUETTE in state.switches, Switch.BUILT_IN in state.switches
        ring.place(
            WATCHER,
            Appearance.of(
                state.body if appearance.team else CHARACTERS[0], WATCHER, self.art.beasts
            ),
        )
        ring.place(OWNER, appearance)
        watcher, owner = ring.boxers[WATCHER], ring.boxers[OWNER]
        answer = Figure(library.stance)
        if Switch.OPPONENT in state.switches:
            marks = self.report.contract.marks.get(state.clip, ())
            answer = reaction(library, state.clip, state.frame + part, marks)
        watcher.set_pose(*answer)
        owner.set_pose(pose, face_for(state.clip))
        owner.set_own_arms(own)

        self._screen.background = PAPER if silhouette else HALL_DARK
        self._screen.fit()
        watching = eye_of(library, answer.pose)
        owning = state.orbit.viewpoint if state.orbit else eye_of(library, own)
        owning = watching.across_the_ring() if beside else owning
        eyes[WATCHER].look(ring.corners[WATCHER], watching)
        eyes[OWNER].look(ring.corners[OWNER], owning)
        inside_owner = NO_CAMERAS if state.orbit or beside else eyes[OWNER].mask
        watcher.show_only_arms_to(eyes[WATCHER].mask)
        owner.show_only_arms_to(inside_owner)
        watcher.hide_from(ALL_CAMERAS if silhouette else eyes[OWNER].mask & ~inside_owner)

        replaced_in = eyes[OWNER].mask if beside else NO_CAMERAS
        owner.hide_from(replaced_in)
        self._show_built_in(state, part, appearance)
        for node in (owner.root, self._built_in[1]):
            node.set_shader_input("mask", INK if silhouette else (0, 0, 0, 0))
        for shift, (cache, mark) in self._ghosts.items():
            mark.hide()
            if Switch.ONION_SKIN in state.switches:
                mark.show()
                ghost = cache.place(appearance, mark)
                ghost.set_pose(clip.at(state.frame + shift))
                ghost.show_only_arms_to(inside_owner)
                ghost.hide_from(replaced_in)
        self._draw_paths(state, {WATCHER: watching.across_the_ring(), OWNER: owning})
        ring.arena.scenery.hide() if silhouette else ring.arena.scenery.show()

    def close(self) -> None:
        self._screen.close()

    def _show_built_in(self, state: PreviewState, part: float, appearance: Appearance) -> None:
        """Show the built-in clip, as `Eye_P1` sees it, in the owner's half if that switch is on."""
        (cache, mark), ours = self._built_in, self.report.contract.built_in
        beside = Switch.BUILT_IN in state.switches
        hide_only_from(mark, self._screen.eyes[WATCHER].mask if beside else ALL_CAMERAS)
        if beside:
            pose = ours.clips.get(state.clip, ours.clips["Stay"]).at(state.frame + part)
            cache.place(appearance, mark).set_pose(pose, face_for(state.clip))

    def _draw_paths(self, state: PreviewState, viewpoints: dict[int, Viewpoint]) -> None:
        library, ours = self.report.library, self.report.contract.built_in
        marked = self.report.contract.marks.get(state.clip, ())
        for half, effects in self._effects.items():
            eye, compared = viewpoints[half], Switch.BUILT_IN in state.switches and half == OWNER
            source = ours if compared and state.clip in ours.clips else library
            paths = [source.path(state.clip, glove_bone(hand)) for hand in Hand]
            last = min(len(paths[0]), state.frame + PATH_FRAMES)
            frames = range(max(0, state.frame - PATH_FRAMES), last)
            effects.begin(self._ring.corners[OWNER], 0)
            for path, frame in product(paths, frames if Switch.PATH in state.switches else ()):
                size = 0.014 if frame in (*marked, state.frame) else 0.006
                radius = size * float(np.linalg.norm(path[frame] - eye.position))
                paint = MARKED_DOT if frame in marked else PATH_DOT
                effects.mark(Shape.DOT, path[frame], radius, paint)
            effects.flush()
