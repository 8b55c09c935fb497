"""The one pass that draws into the window: the eyes side by side, under the canvas, made safe."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import (
    Camera,
    CardMaker,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    Texture,
)

from game.platform.buffers import Size, draw_buffers, make_buffer, resize, size_of
from game.platform.flashes.fields import COLUMNS, ROWS
from game.platform.flashes.limiter import FlashLimiter, Reading, Softening
from ui.toolkit.resources import load_shader

_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def screen_on(output: GraphicsOutput) -> NodePath:
    """Return the root of a new scene that fills `output`, for cards from `add_card`."""
    screen = NodePath(output.name)
    screen.set_depth_test(False)
    screen.set_depth_write(False)
    output.make_mono_display_region().camera = screen.attach_new_node(Camera(output.name))
    return screen


def add_card(screen: NodePath, left: float = 0, right: float = 1) -> NodePath:
    """Add a card that spans a screen's height, between two shares of its width."""
    maker = CardMaker("card")
    maker.set_frame(2 * left - 1, 2 * right - 1, -1, 1)
    card = screen.attach_new_node(maker.generate())
    card.node().set_bounds(OmniBoundingVolume())
    return card


class Compositor:
    """Draws the eyes' and the canvas's buffers, measures their light, and fills the window."""

    def __init__(self, window: GraphicsOutput, canvas_camera: NodePath) -> None:
        self.eyes: Sequence[GraphicsOutput] = ()
        """The buffers to show under the canvas: two side by side, one across it, or none."""
        self.canvas_size: Size | None = None
        """The size at which the canvas is drawn, if that is not the window's."""
        self.softening: Softening | None = None
        """What the flash limiter did to the last frame, if anything."""
        self._window, self._limiter = window, FlashLimiter()
        self._layout: object = None
        self._canvas = make_buffer(window, "canvas", size_of(window), depth=False)
        self._canvas.set_clear_color((0, 0, 0, 0))
        self._canvas.make_mono_display_region().camera = canvas_camera
        self._meter = make_buffer(window, "meter", (COLUMNS, 2 * ROWS), depth=False, to_ram=True)
        self._meter.sort += 1
        self._meter_card = add_card(screen_on(self._meter))
        self._meter_card.set_shader(load_shader("post", "screen", "meter"))
        self._meter_card.set_shader_input("cells", (COLUMNS, ROWS))
        self._black, self._amounts = Texture("no eye"), Texture("softening")
        self._black.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
        self._black.set_ram_image(bytes(4))
        self._amounts.setup_2d_texture(COLUMNS, ROWS, Texture.T_float, Texture.F_rgb32)
        self._amounts.wrap_u = self._amounts.wrap_v = Texture.WM_clamp
        self._screen = screen_on(window)
        self._cards = self._screen.attach_new_node("eyes")
        self._screen.set_shader_input("softening", self._amounts)
        for each in (self._screen, self._meter_card):
            each.set_shader_input("canvas", self._canvas.get_texture())
        self._plain, self._softened = (
            load_shader("post", "screen", name) for name in ("composite", "softened")
        )
        # Compiling it when it is first needed would hold up a busy moment of a match.
        self._softened.prepare(window.get_gsg().get_prepared_objects())

    @property
    def buffers(self) -> list[GraphicsOutput]:
        """The buffers that a frame is made from."""
        return [*self.eyes, self._canvas]

    def prepare(self, seconds: float | None) -> None:
        """Draw the buffers, and set up the window's pass for the engine's next frame.

        `seconds` have passed since the frame before. None makes this a still, which is never
        softened, and after which the limiter starts afresh.
        """
        self._lay_out()
        if seconds is None:
            draw_buffers(self._window, self.buffers)
            self.forget()
        else:
            draw_buffers(self._window, [*self.buffers, self._meter])
            self.softening = self._limiter.soften(self.reading(), seconds)
        self._screen.set_shader(self._softened if self.softening else self._plain)
        if self.softening:
            gain, greying = self.softening.gain, self.softening.greying
            # Panda3D keeps blue first, so the shader finds the gain in red.
            self._amounts.set_ram_image(np.dstack([greying, greying, gain]).tobytes())

    def forget(self) -> None:
        """Start the flash limiter afresh, for a frame that nobody sees straight after the last."""
        self._limiter, self.softening = FlashLimiter(), None

    def reading(self) -> Reading:
        """Return the light of the last frame that was not a still, as it was before softening."""
        # This makes a black image if there is none, as in a window that is still opening.
        image = self._meter.get_texture().modify_ram_image().get_data()
        levels = np.frombuffer(image, np.uint8).reshape(2, ROWS, COLUMNS, -1)
        return Reading(*_LINEAR.take(np.moveaxis(levels[..., 2::-1], -1, 1)))

    def _lay_out(self) -> None:
        size = size_of(self._window)
        resize(self._canvas, self.canvas_size or size)
        if (layout := (size, [(each, size_of(each)) for each in self.buffers])) == self._layout:
            return
        self._layout = layout
        for buffer in self.buffers:
            # In software, smoothing costs much, and a buffer of the window's size needs none.
            stretched, picture = buffer.get_y_size() != size[1], buffer.get_texture()
            picture.minfilter = picture.magfilter = (
                Texture.FT_linear if stretched else Texture.FT_nearest
            )
        pictures = [eye.get_texture() for eye in self.eyes] or [self._black]
        widths = [eye.get_x_size() for eye in self.eyes] or [1]
        edges = 0, widths[0] / sum(widths), 1
        self._cards.node().remove_all_children()
        for picture, left, right in zip(pictures, edges, edges[1:], strict=False):
            add_card(self._cards, left, right).set_shader_input("eye", picture)
        self._meter_card.set_shader_inputs(
            left_eye=pictures[0], right_eye=pictures[-1], divide=float(edges[1]), pixels=size
        )
