"""Two eyes side by side, or one across the window. They fill it, whatever its shape."""

from panda3d.core import GraphicsBuffer

from game.platform.buffers import UNUSED, Size, make_buffer, release, resize, size_of
from game.platform.engine import Engine
from game.render.cameras import EyeCamera
from game.render.quality import Quality
from rules.core.inputs import PLAYERS
from ui.toolkit.canvas import HALF

HALL_DARK = (0.055, 0.04, 0.17, 1)


class SplitScreen:
    """The two players' cameras, each with an offscreen buffer that the compositor shows."""

    def __init__(self, engine: Engine) -> None:
        self.eyes = {player: EyeCamera(f"Eye_P{player}", player) for player in PLAYERS}
        self.background: tuple[float, float, float, float] = HALL_DARK
        self._engine = engine
        self._buffers: list[GraphicsBuffer] = []
        self._smooth = False
        self._coarse_size: Size | None = None
        self._layout: object = None

    def fit(self, quality: Quality = Quality.HIGH, wide: bool = False) -> None:
        """Lay the views out for the window's size and this quality, and have them shown.

        With `wide`, the first eye fills the window. Call this each frame, before pointing the eyes.
        """
        if (
            layout := (size_of(self._engine.window), quality, wide, self.background)
        ) != self._layout:
            self._lay_out(quality, wide)
            self._layout = layout
        self._engine.compositor.eyes = self._buffers[: 1 if wide else 2]

    def coarsen_canvas(self, coarse: bool) -> None:
        """Choose whether low quality draws the 2D canvas at the 3D picture's reduced size too."""
        self._engine.compositor.canvas_size = self._coarse_size if coarse else None

    def close(self) -> None:
        """Free the eyes' buffers. A later `fit` makes them again."""
        compositor = self._engine.compositor
        if any(buffer in compositor.eyes for buffer in self._buffers):
            compositor.eyes, compositor.canvas_size = (), None
        while self._buffers:
            self._engine.outputs.remove_window(self._buffers.pop())
        self._layout = None

    def _lay_out(self, quality: Quality, wide: bool) -> None:
        window = self._engine.window
        shrink = min(1, quality.tallest_buffer / self._engine.canvas_rect()[3])
        across, down = (max(2, round(each * shrink)) for each in size_of(window))
        self._coarse_size = (across, down) if quality is Quality.LOW else None
        halves = (across // 2, down), (across - across // 2, down)
        sizes = ((across, down), UNUSED) if wide else halves
        if not self._buffers or self._smooth != quality.multisampled:
            self.close()
            self._smooth = quality.multisampled
            for eye, size in zip(self.eyes.values(), sizes, strict=True):
                buffer = make_buffer(window, eye.node.name, size, smooth=self._smooth)
                buffer.make_mono_display_region().camera = eye.node
                self._buffers.append(buffer)
        for buffer, size in zip(self._buffers, sizes, strict=True):
            if size_of(buffer) != size:
                release(window, buffer)
                resize(buffer, size)
            buffer.set_clear_color(self.background)
        width, height = self._engine.view_size()
        beyond = (width / 2 - HALF) / 2
        self.eyes[1].film = (width, height, 0) if wide else (width / 2, height, -beyond)
        self.eyes[2].film = width / 2, height, beyond
