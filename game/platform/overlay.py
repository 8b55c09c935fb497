"""Where the 2D canvas is drawn: straight over the eyes' pictures, or else into its own buffer."""

from collections.abc import Sequence

from panda3d.core import (
    Camera,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    Texture,
)

from game.platform.buffers import UNUSED, Size, blank_texture, make_buffer, release, resize, size_of
from ui.toolkit.canvas import HEIGHT, WIDTH

Span = tuple[float, float]
"""A left and a right edge, as shares of the window's width."""


class Overlay:
    """The canvas's cameras, and the buffer that it needs when its pixels are not the eyes' own.

    Doing without that buffer halves the cost of the composite in software.
    """

    def __init__(self, window: GraphicsOutput, canvas: NodePath) -> None:
        self.buffers: Sequence[GraphicsOutput] = []
        """The canvas's own buffer, while that is in use."""
        self._window, self._canvas, self._clear = window, canvas, blank_texture("no canvas")
        self._buffer = make_buffer(window, "canvas", UNUSED, depth=False)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._regions: list[DisplayRegion] = []

    @property
    def picture(self) -> Texture:
        """What is still to be laid over the eyes, with premultiplied alpha."""
        return self._buffer.get_texture() if self.buffers else self._clear

    def lay_out(
        self,
        eyes: Sequence[GraphicsOutput],
        spans: Sequence[Span],
        size: Size,
        view_size: tuple[float, float],
    ) -> None:
        """Have `view_size` of the canvas drawn at `size`, over eyes that fill these spans."""
        while self._regions:
            region = self._regions.pop()
            region.camera.remove_node()
            if region.window:
                region.window.remove_display_region(region)
        if _can_hold(eyes, size):
            self.buffers, outputs = [], eyes
            release(self._window, self._buffer)
        else:
            self.buffers = outputs = [self._buffer]
            spans = [(0, 1)]
            resize(self._buffer, size)
        for output, span in zip(outputs, spans, strict=True):
            region = output.make_mono_display_region()
            region.sort, region.camera = 1, self._camera(span, view_size)
            self._regions.append(region)

    def _camera(self, span: Span, view_size: tuple[float, float]) -> NodePath:
        (left, right), (width, height) = span, (max(1, each) for each in view_size)
        lens = OrthographicLens()
        lens.set_film_size(width * (right - left), height)
        lens.set_film_offset((WIDTH + width * (left + right - 1)) / 2, -HEIGHT / 2)
        lens.set_near_far(-1, 1)
        return self._canvas.attach_new_node(Camera("canvas", lens))


def _can_hold(eyes: Sequence[GraphicsOutput], size: Size) -> bool:
    """Return whether the eyes together are `size` pixels, with a single sample in each."""
    if not eyes or eyes[0].get_fb_properties().multisamples:
        return False
    return (sum(size_of(eye)[0] for eye in eyes), size_of(eyes[0])[1]) == size
