"""Two eyes side by side, or one across the window. They fill it, whatever its shape."""

from panda3d.core import (
    Camera,
    CardMaker,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    Texture,
)

from game.platform.engine import CANVAS_SORT, Engine
from game.render.buffers import make_buffer
from game.render.cameras import EyeCamera
from game.render.quality import Quality
from rules.core.inputs import PLAYERS
from ui.toolkit.canvas import HALF
from ui.toolkit.resources import load_shader

PICTURE_SORT = 10
HALL_DARK = (0.055, 0.04, 0.17, 1)


def screen_quad(parent: NodePath, picture: Texture, left: float = -1, right: float = 1) -> None:
    """Add a card under `parent` that shows `picture` at full height, from `left` to `right`.

    The screen's own edges are at -1 and 1.
    """
    card = CardMaker("screen")
    card.set_frame(left, right, -1, 1)
    quad = parent.attach_new_node(card.generate())
    quad.node().set_bounds(OmniBoundingVolume())
    quad.set_shader(load_shader("post", "screen", "copy"))
    quad.set_shader_input("eye", picture)
    quad.set_depth_test(False)
    quad.set_depth_write(False)


class SplitScreen:
    """The two players' cameras, and the regions of the window that they fill.

    They draw straight into the window, unless they need another size or anti-aliasing.
    """

    def __init__(self, engine: Engine) -> None:
        self.eyes = {player: EyeCamera(f"Eye_P{player}", player) for player in PLAYERS}
        self.background: tuple[float, float, float, float] = HALL_DARK
        self._engine = engine
        self._buffer: GraphicsOutput | None = None
        self._regions: list[DisplayRegion] = []
        self._halves: list[DisplayRegion] = []
        self._coarse: DisplayRegion | None = None
        self._layout: object = None
        self._split: object = None

    def fit(self, quality: Quality = Quality.HIGH, wide: bool = False) -> None:
        """Lay the views out for the window's size and this quality.

        With `wide`, the first eye fills the window. Call this each frame, before pointing the eyes.
        """
        window = self._engine.window
        if (layout := (window.get_x_size(), window.get_y_size(), quality)) != self._layout:
            self._lay_out(*layout)
            self._layout, self._split = layout, None
        if (wide, self.background) == self._split:
            return
        self._split = wide, self.background
        (self._buffer or window).set_clear_color(self.background)
        self._halves[0].set_dimensions(0, 1 if wide else 0.5, 0, 1)
        self._halves[1].active = not wide
        width, height = self._engine.view_size()
        beyond = (width / 2 - HALF) / 2
        self.eyes[1].film = (width, height, 0) if wide else (width / 2, height, -beyond)
        self.eyes[2].film = width / 2, height, beyond

    def coarsen_canvas(self, coarse: bool) -> None:
        """Choose whether low quality draws the 2D canvas at the 3D picture's reduced size too."""
        if self._coarse:
            self._coarse.active, self._engine.canvas_region.active = coarse, not coarse

    def close(self) -> None:
        """Remove the display regions and any offscreen buffer. A later `fit` makes them again."""
        self.coarsen_canvas(False)
        while self._regions:
            self._engine.window.remove_display_region(self._regions.pop())
        if self._buffer:
            self._engine.outputs.remove_window(self._buffer)
        self._buffer = self._coarse = self._layout = None

    def _lay_out(self, width: int, height: int, quality: Quality) -> None:
        self.close()
        window = self._engine.window
        shrink = min(1, quality.tallest_buffer / self._engine.canvas_rect()[3])
        if shrink < 1 or quality.multisampled:
            size = 2 * max(1, round(width / 2 * shrink)), max(1, round(height * shrink))
            picture, screen = Texture("eyes"), NodePath("screen")
            self._buffer = make_buffer(self._engine, picture, size, quality.multisampled)
            screen_quad(screen, picture)
            self._region(window, screen.attach_new_node(Camera("screen")), 0, 1)
            # Samples are resolved only within the last region drawn, so that must be the whole.
            self._region(self._buffer, NodePath(Camera("nothing")), 0, 1).sort = CANVAS_SORT + 1
        if shrink < 1 and self._buffer and quality is Quality.LOW:
            self._coarse = self._region(self._buffer, self._engine.canvas_region.camera, 0, 1)
            self._coarse.sort, self._coarse.active = CANVAS_SORT, False
        window.set_clear_depth_active(not self._buffer)
        self._halves = [
            self._region(self._buffer or window, eye.node, (player - 1) / 2, player / 2)
            for player, eye in self.eyes.items()
        ]
        self._engine.outputs.open_windows()

    def _region(
        self, output: GraphicsOutput, camera: NodePath, left: float, right: float
    ) -> DisplayRegion:
        region = output.make_mono_display_region(left, right, 0, 1)
        region.sort, region.camera = PICTURE_SORT, camera
        self._regions += [region] * (output is self._engine.window)
        return region
