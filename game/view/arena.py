"""The hall, the canvas and the ropes."""

from panda3d.core import NodePath

from game.view import toon
from ui.paint import CLEAR, Colour, premultiplied
from ui.resources import load_shader

# Drawn in this order, before the fighters.
BACKDROP_ORDER, ROPES_ORDER, SHADOW_ORDER, WAVES_ORDER = range(4)


class Arena:
    def __init__(self) -> None:
        self.scene = NodePath("scene")
        """Lit, and ready for figures."""
        toon.light(self.scene)
        self.scenery = toon.load_model("arena", self.scene)
        backdrop, ropes = self.scenery.find("**/Backdrop"), self.scenery.find("**/Ring")
        backdrop.set_shader(load_shader("mural"))
        backdrop.set_bin("background", BACKDROP_ORDER)
        backdrop.set_depth_write(False)
        backdrop.set_depth_test(False)
        toon.shade(ropes, [ropes], skinned=False)
        ropes.set_bin("background", ROPES_ORDER)
        self.tint(CLEAR)

    def tint(self, colour: Colour) -> None:
        self.scenery.set_shader_input("tint", premultiplied(colour))
