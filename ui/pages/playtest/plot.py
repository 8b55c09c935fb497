"""A small live graph. It is a picture, since hundreds of boxes a frame would cost the frame."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from ui.toolkit.paint import Colour

COLUMNS, ROWS = 240, 48
BACKGROUND, GUIDE = "#140D2B", "#6C5BC4"


class Plot:
    def __init__(self, low: float, high: float, guide: float) -> None:
        """The graph runs from `low` to `high`, and has a ruled line at the level `guide`."""
        self._low, self._high, self._guide = low, high, guide
        self._texture = Texture("plot")
        self._texture.setup_2d_texture(COLUMNS, ROWS, Texture.T_unsigned_byte, Texture.F_rgb)
        self._texture.wrap_u = self._texture.wrap_v = Texture.WM_clamp

    def of(self, *lines: tuple[Sequence[float], Colour]) -> Texture:
        """Redraw the graph with these lines and return its texture. The newest is at the right."""
        pixels = np.full((ROWS, COLUMNS, 3), _rgb(BACKGROUND), np.uint8)
        pixels[self._rows([self._guide])] = _rgb(GUIDE)
        heights = np.arange(ROWS)[:, None]
        for values, colour in lines:
            if len(values) > 1:
                rows = self._rows(list(values)[-COLUMNS - 1 :])
                low, high = np.minimum(rows[:-1], rows[1:]), np.maximum(rows[:-1], rows[1:])
                pixels[:, -len(low) :][(low <= heights) & (heights <= high)] = _rgb(colour)
        self._texture.set_ram_image_as(pixels.tobytes(), "RGB")
        return self._texture

    def _rows(self, values: Sequence[float]) -> NDArray[np.int_]:
        return np.interp(values, (self._low, self._high), (0, ROWS - 1)).round().astype(int)


def _rgb(colour: Colour) -> list[int]:
    return list(bytes.fromhex(colour[1:]))
