"""The place where a fight is held: its walls, its floor and its props."""

from collections.abc import Iterable

from panda3d.core import NodePath, PTA_LVecBase2f

from game.render import toon
from game.render.art import ARENAS, Art
from game.render.meshes import Mesh, load_picture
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
        for name, meshes in self._art.parts(model).items():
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


def _attach(meshes: Iterable[Mesh], parent: NodePath) -> NodePath:
    part = parent.attach_new_node("scenery")
    for mesh in meshes:
        attach(mesh.geom, part, culled=True)
    return part
