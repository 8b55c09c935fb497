"""Pictures of one fighter alone, on a clear ground: portraits and silhouettes."""

import numpy as np
from attrs import evolve
from numpy.typing import NDArray
from panda3d.core import NodePath, Texture

from game.animation.faces import Face
from game.animation.poses import Pose, Skeleton
from game.animation.viewpoints import Viewpoint
from game.platform.buffers import UNUSED, draw_buffers, make_buffer, release, resize
from game.platform.engine import Engine
from game.render import toon
from game.render.art import Art
from game.render.boxer_model import Appearance, ModelCache
from game.render.cameras import EyeCamera

# Smoothed edges blend towards the outline's own ink, so that they carry no fringe.
CLEAR_INK = (0.106, 0.071, 0.2, 0)
CLOSEST_PORTRAIT = 0.65


class PortraitRenderer:
    """An offscreen camera that draws one boxer at a time on a transparent square, `pixels` wide."""

    def __init__(self, engine: Engine, art: Art, skeleton: Skeleton, pixels: int) -> None:
        self._engine, self._size = engine, (pixels, pixels)
        self._scene = NodePath("portrait")
        toon.light(self._scene)
        self._models = ModelCache(art, skeleton, grounded=False)
        self._camera = EyeCamera("portrait", 0)
        self._buffer = make_buffer(engine.window, "portrait", UNUSED, smooth=True, to_ram=True)
        self._picture = self._buffer.get_texture()
        self._buffer.set_clear_color(CLEAR_INK)
        self._buffer.make_mono_display_region().camera = self._camera.node

    def portrait_of(
        self, appearance: Appearance, pose: Pose, face: Face, viewpoint: Viewpoint
    ) -> Texture:
        """Draw a posed boxer into a new square texture. `viewpoint` is in the boxer's own space.

        It frames a head like ours, and is moved in or out to frame an artist's.
        """
        if body := self._models.place(appearance, self._scene).proportions:
            ours, its = body.ours.place(pose, "face"), body.places(pose)[body.ours.index("face")]
            ends = np.array([viewpoint.position, viewpoint.target])
            position, target = its + (ends - ours) * max(body.head_size, CLOSEST_PORTRAIT)
            viewpoint = evolve(viewpoint, position=position, target=target)
        portrait = self._draw(appearance, pose, face, viewpoint)
        release(self._engine.window, self._buffer)
        return portrait

    def _draw(
        self, appearance: Appearance, pose: Pose, face: Face, viewpoint: Viewpoint
    ) -> Texture:
        self._models.place(appearance, self._scene).set_pose(pose, face)
        self._camera.look(self._scene, viewpoint)
        resize(self._buffer, self._size)
        draw_buffers(self._engine.window, [self._buffer])
        picture = Texture(f"{appearance.model} {face}")
        picture.setup_2d_texture(
            self._picture.x_size, self._picture.y_size, Texture.T_unsigned_byte, Texture.F_rgba
        )
        picture.set_ram_image(self._picture.get_ram_image_as("BGRA").get_data())
        picture.minfilter = Texture.FT_linear_mipmap_linear
        picture.wrap_u = picture.wrap_v = Texture.WM_clamp
        return picture

    def silhouette(
        self, appearance: Appearance, pose: Pose, viewpoint: Viewpoint
    ) -> NDArray[np.bool_]:
        """Return a mask of the pixels that a posed boxer covers from `viewpoint`, top row first."""
        picture = self._draw(appearance, pose, Face.FOCUSED, viewpoint)
        alpha = np.frombuffer(picture.get_ram_image_as("A").get_data(), np.uint8)
        return alpha.reshape(picture.y_size, picture.x_size)[::-1] > 127

    def close(self) -> None:
        """Free the offscreen buffer."""
        self._engine.outputs.remove_window(self._buffer)
