"""The engine's camera, pointed by a `Viewpoint`."""

import math

import numpy as np
from panda3d.core import AntialiasAttrib, BitMask32, Camera, NodePath, PerspectiveLens, RenderState

from game.animation.viewpoints import Viewpoint
from ui.toolkit.canvas import HEIGHT

NEAR, FAR = 0.08, 40
ALL_CAMERAS, NO_CAMERAS = BitMask32.lower_on(3), BitMask32.all_off()

Film = tuple[float, float, float]
"""A picture's width and height, and how far right of the line of sight its middle is, in canvas
pixels. A viewpoint's `fov` spans the canvas's height."""
SQUARE = HEIGHT, HEIGHT, 0


def hide_only_from(node: NodePath, cameras: BitMask32) -> None:
    """Hide a node from exactly these cameras, and show it to all the others."""
    if node.node().draw_control_mask != cameras:
        node.show(ALL_CAMERAS)
        node.hide(cameras)


class EyeCamera:
    """A perspective camera with its own mask bit, so that nodes can be hidden from it alone."""

    def __init__(self, name: str, bit: int) -> None:
        self.mask = BitMask32.bit(bit)
        """Hide a node under this mask to keep it from this camera alone."""
        self._lens = PerspectiveLens()
        self._lens.set_near_far(NEAR, FAR)
        camera = Camera(name, self._lens)
        # Unasked, Panda3D smooths edges only until it next builds a buffer that has no samples.
        camera.initial_state = RenderState.make(AntialiasAttrib.make(AntialiasAttrib.M_multisample))
        camera.camera_mask = self.mask
        self.node = NodePath(camera)
        self.film: Film = SQUARE
        self._focused: tuple[float, Film] | None = None

    def look(self, space: NodePath, viewpoint: Viewpoint) -> None:
        """Give the camera a viewpoint's position, aim and field of view, in the node `space`."""
        if self.node.get_parent() != space:
            self.node.reparent_to(space)
        x, y, z = (viewpoint.target - viewpoint.position).tolist()
        heading, pitch = math.atan2(-x, y), math.atan2(z, math.hypot(x, y))
        angles = math.degrees(heading), math.degrees(pitch), viewpoint.roll
        self.node.set_pos_hpr(tuple(viewpoint.position.tolist()), angles)
        if self._focused != (viewpoint.fov, self.film):
            self._focused = viewpoint.fov, self.film
            width, height, offset = np.multiply(self.film, viewpoint.film[1] / HEIGHT)
            self._lens.set_film_size(width, height)
            self._lens.set_focal_length(1)
            self._lens.set_film_offset(offset, 0)
