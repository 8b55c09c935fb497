"""The one pass that draws into the window: the eyes side by side, under the canvas, made safe."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from panda3d.core import (
    Camera,
    CardMaker,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    Texture,
)

from game.platform.buffers import Size, blank_texture, draw_buffers, make_buffer, size_of
from game.platform.flashes.fields import COLUMNS, ROWS
from game.platform.flashes.limiter import FlashLimiter, Reading, Softening
from game.platform.overlay import Overlay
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
    """Draws the eyes' buffers and the canvas, measures their light, and fills the window."""

    def __init__(self, window: GraphicsOutput, canvas: NodePath) -> None:
        self.eyes: Sequence[GraphicsOutput] = ()
        """The buffers to show under the canvas: two side by side, one across it, or none."""
        self.canvas_size: Size | None = None
        """The size at which the canvas is drawn, if that is not the window's."""
        self.softening: Softening | None = None
        """What the flash limiter did to the last frame, if anything."""
        self._window, self._limiter = window, FlashLimiter()
        self._layout: object = None
        self._overlay = Overlay(window, canvas)
        self._meter = make_buffer(window, "meter", (COLUMNS, 2 * ROWS), depth=False, to_ram=True)
        self._meter.sort += 1
        self._black, self._amounts = blank_texture("no eye"), Texture("softening")
        self._amounts.setup_2d_texture(COLUMNS, ROWS, Texture.T_float, Texture.F_rgb32)
        self._amounts.wrap_u = self._amounts.wrap_v = Texture.WM_clamp
        self._screen, self._metered = screen_on(window), screen_on(self._meter)
        self._screen.set_shader_input("softening", self._amounts)
        self._metered.set_shader(load_shader("post", "screen", "meter"))
        self._metered.set_shader_input("cells", (COLUMNS, ROWS))
        self._cards = NodePath("eyes")
        for screen in (self._screen, self._metered):
            self._cards.instance_to(screen)
        self._softened = load_shader("post", "screen", "softened")
        # Compiling it when it is first needed would hold up a busy moment of a match.
        self._softened.prepare(window.get_gsg().get_prepared_objects())

    @property
    def buffers(self) -> list[GraphicsOutput]:
        """The buffers that a frame is made from."""
        return [*self.eyes, *self._overlay.buffers]

    def prepare(self, view_size: tuple[float, float], seconds: float | None) -> None:
        """Draw the buffers, and set up the window's pass for the engine's next frame.

        `view_size` is the window's size in canvas pixels. `seconds` have passed since the frame
        before. None makes this a still, which is never softened, and after which the limiter
        starts afresh.
        """
        self._lay_out(view_size)
        if seconds is None:
            draw_buffers(self._window, self.buffers)
            self.forget()
        else:
            draw_buffers(self._window, [*self.buffers, self._meter])
            self.softening = self._limiter.soften(self.reading(), seconds)
        plain = load_shader("post", "screen", "composite" if self._overlay.buffers else "eye")
        self._screen.set_shader(self._softened if self.softening else plain)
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

    def _lay_out(self, view_size: tuple[float, float]) -> None:
        size, eyes = size_of(self._window), [(eye, size_of(eye)) for eye in self.eyes]
        if (layout := (size, eyes, self.canvas_size)) == self._layout:
            return
        self._layout = layout
        widths = [eye.get_x_size() for eye in self.eyes] or [1]
        edges = 0, widths[0] / sum(widths), 1
        spans = list(pairwise(edges))[: len(widths)]
        self._overlay.lay_out(self.eyes, spans, self.canvas_size or size, view_size)
        for buffer in self.buffers:
            # In software, smoothing costs much, and a buffer of the window's size needs none.
            stretched, picture = buffer.get_y_size() != size[1], buffer.get_texture()
            picture.minfilter = picture.magfilter = (
                Texture.FT_linear if stretched else Texture.FT_nearest
            )
        pictures = [eye.get_texture() for eye in self.eyes] or [self._black]
        self._cards.node().remove_all_children()
        for picture, span in zip(pictures, spans, strict=True):
            add_card(self._cards, *span).set_shader_inputs(eye=picture, span=span)
        self._cards.set_shader_inputs(canvas=self._overlay.picture, pixels=size)
