"""The place where a fight is held: its walls, its floor and its props."""

from collections.abc import Iterable

import numpy as np
from panda3d.core import BoundingVolume, NodePath, PTA_LVecBase2f

from game.render import toon
from game.render.art import ARENAS, HALL, Art
from game.render.cameras import FAR
from game.render.meshes import Mesh, load_parts, load_picture
from game.render.own_models import HAZE_GREY, OwnArena
from rules.core.numbers import TICKS_PER_SECOND
from ui.toolkit.geometry import attach
from ui.toolkit.paint import Colour, premultiplied
from ui.toolkit.resources import load_shader


class Arena:
    """A scene with the walls, floor and props of one place at a time."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self.scene = NodePath("scene")
        """The root of the scene, with the toon light set up, to which figures are attached."""
        toon.light(self.scene)
        self.scenery = self.scene.attach_new_node("scenery")
        self._place: object = None
        self._cheer = PTA_LVecBase2f.empty_array(1)
        self.cheer(0, 0)
        self.scenery.set_shader_input("cheer", self._cheer)

    def cheer(self, excitement: float, clock: int) -> None:
        """Set how hard the crowd cheers, from 0 to 1, and the tick that times its movement."""
        self._cheer[0] = excitement, clock / TICKS_PER_SECOND

    def set_place(self, place: str, tint: Colour | None = None) -> None:
        """Show the scenery of the arena named `place`, lit in the colour `tint` if one is given."""
        if (wanted := (place, tint, self._art.revision)) == self._place:
            return
        self._place, model = wanted, ARENAS + place
        lights = [0.45 + 0.9 * each for each in premultiplied(tint)[:3]] if tint else [1, 1, 1]
        self.scenery.set_shader_input("tint", (*lights, 1))
        self.scenery.node().remove_all_children()
        if isinstance(parts := self._art.parts(model), OwnArena):
            _attach_own(parts, self.scenery)
            return
        for name, meshes in parts.items():
            if name == "Props":
                attach_props(meshes, self.scenery)
                continue
            part = _attach(meshes, self.scenery)
            part.set_shader(load_shader("world", "mural"))
            part.set_texture(load_picture(model, name))
            part.set_bin("fixed", toon.BACKDROP_ORDER)


def attach_props(meshes: Iterable[Mesh], parent: NodePath) -> None:
    """Attach meshes of scenery under `parent`, drawn with the shader for props."""
    part = _attach(meshes, parent)
    part.set_shader(load_shader("world", "prop", "flat"))
    part.set_bin("fixed", toon.PROPS_ORDER)


def _attach_own(arena: OwnArena, parent: NodePath) -> None:
    if arena.ring:
        attach_props(load_parts(ARENAS + HALL)["Props"], parent)
    part = parent.attach_new_node("own scenery")
    part.set_shader_input("exposure", (*arena.exposure, HAZE_GREY))
    part.set_bin("fixed", toon.BACKDROP_ORDER)
    for mesh in (*arena["Scenery"], *arena["Sky"]):
        # Panda3D would cull what lies beyond the lens, which the shader still draws.
        near = np.linalg.norm(mesh.vertices[:, :3], axis=1).max() < 0.9 * FAR
        mesh.geom.bounds_type = BoundingVolume.BT_box
        node = attach(mesh.geom, part, culled=bool(near))
        if mesh.material:
            mesh.material.apply(node, "own_scenery")
        else:
            node.set_shader(load_shader("world", "own_scenery", "sky"))


def _attach(meshes: Iterable[Mesh], parent: NodePath) -> NodePath:
    part = parent.attach_new_node("scenery")
    for mesh in meshes:
        # A sphere round one side of the ring holds the eye too, so it would never be culled.
        mesh.geom.bounds_type = BoundingVolume.BT_box
        attach(mesh.geom, part, culled=True).node().bounds_type = BoundingVolume.BT_box
    return part
