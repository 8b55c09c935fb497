"""Pictures of one fighter alone, on a clear ground: portraits and silhouettes."""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, Texture

from game.animation.performer import Face
from game.animation.poses import Pose, Skeleton
from game.animation.viewpoints import Viewpoint
from game.engine import Engine
from game.view import toon
from game.view.arena import FIGURE_ORDER
from game.view.buffers import draw_only, make_buffer
from game.view.cameras import Lookout
from game.view.figure import Costume, Wardrobe

# Smoothed edges blend towards the outline's own ink, so that they carry no fringe.
CLEAR_INK = (0.106, 0.071, 0.2, 0)


class Studio:
    def __init__(self, engine: Engine, skeleton: Skeleton, pixels: int) -> None:
        self._engine = engine
        self._scene = NodePath("studio")
        toon.light(self._scene)
        self._scene.set_bin("fixed", FIGURE_ORDER)
        self._wardrobe = Wardrobe(skeleton, grounded=False)
        self._camera = Lookout("studio", 0)
        self._film = Texture("studio")
        self._buffer = make_buffer(engine, self._film, (pixels, pixels), smooth=True, to_ram=True)
        self._buffer.set_clear_color(CLEAR_INK)
        self._buffer.make_mono_display_region().camera = self._camera.node
        self._buffer.set_active(False)

    def photograph(self, costume: Costume, pose: Pose, face: Face, viewpoint: Viewpoint) -> Texture:
        """A square picture, from a viewpoint in the sitter's own space."""
        self._wardrobe.dress(costume, self._scene).wear(pose, face)
        self._camera.look(self._scene, viewpoint, square=True)
        draw_only(self._engine, self._buffer)
        picture = Texture(f"{costume.model} {face}")
        picture.setup_2d_texture(
            self._film.x_size, self._film.y_size, Texture.T_unsigned_byte, Texture.F_rgba
        )
        picture.set_ram_image(self._film.get_ram_image_as("BGRA").get_data())
        picture.minfilter = Texture.FT_linear_mipmap_linear
        picture.wrap_u = picture.wrap_v = Texture.WM_clamp
        return picture

    def silhouette(self, costume: Costume, pose: Pose, viewpoint: Viewpoint) -> NDArray[np.bool_]:
        """Top row first."""
        picture = self.photograph(costume, pose, Face.FOCUSED, viewpoint)
        alpha = np.frombuffer(picture.get_ram_image_as("A").get_data(), np.uint8)
        return alpha.reshape(picture.y_size, picture.x_size)[::-1] > 127

    def close(self) -> None:
        self._engine.base.graphicsEngine.remove_window(self._buffer)
