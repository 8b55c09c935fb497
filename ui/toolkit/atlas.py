"""One texture for the distance fields of all the words and icons in use."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import SamplerState, Texture

from ui.toolkit.fields import REACH, Distances

COLUMNS, FEWEST_ROWS = 4096, 512


class Cell(NamedTuple):
    """The place of one distance field in the atlas, in texels."""

    x: float
    y: float
    """`x` and `y` are the cell's middle."""
    width: int
    height: int
    per_unit: float


class Atlas:
    """A texture in which the distance fields of words and icons are packed in rows.

    It grows while a page is drawn, and is emptied only between pages.
    """

    def __init__(self) -> None:
        self.texture = Texture("atlas")
        self.texture.minfilter = SamplerState.FT_linear
        self._most_rows = 0
        self._empty()

    def cell(self, key: Hashable, make: Callable[[Any], Distances], per_unit: float) -> Cell:
        """Return the cell for `key`, first adding the field `make(key)` if it is not here yet."""
        if (cell := self._cells.get(key)) is None:
            cell = self._cells[key] = self._add(make(key), per_unit)
        return cell

    def tidy(self) -> bool:
        """Empty the atlas if it has grown too large, and return whether it did.

        Call this between pages, since it drops every cell.
        """
        # The first page after an emptying shows how much room is really needed.
        self._most_rows = self._most_rows or (self._rows and 2 * max(FEWEST_ROWS, self._rows))
        if self._rows <= self._most_rows:
            return False
        self._most_rows = 0
        self._empty()
        return True

    def _empty(self) -> None:
        self._cells: dict[Hashable, Cell] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        """For each height of field, where the next one goes."""
        self._rows = 0
        self._resize(FEWEST_ROWS, b"")

    def _add(self, distances: Distances, per_unit: float) -> Cell:
        stride = -(-distances.shape[1] // COLUMNS)
        distances = distances[::stride, ::stride]
        height, width = distances.shape
        left, top = self._shelves.get(height, (COLUMNS, 0))
        if left + width > COLUMNS:
            left, top, self._rows = 0, self._rows, self._rows + height
        if self._rows > self.texture.y_size:
            self._resize(2 * self.texture.y_size, self.texture.get_ram_image().get_data())
        self._shelves[height] = left + width, top
        image: Any = self.texture.modify_ram_image()
        texels = np.frombuffer(image, np.uint16).reshape(-1, COLUMNS)
        levels = (np.clip(distances / REACH, -1, 1) + 1) * (0xFFFF / 2)
        texels[top : top + height, left : left + width] = levels
        return Cell(left + width / 2, top + height / 2, width, height, per_unit / stride)

    def _resize(self, rows: int, kept: bytes) -> None:
        self.texture.setup_2d_texture(COLUMNS, rows, Texture.T_unsigned_short, Texture.F_r16)
        image: Any = self.texture.make_ram_image()
        np.frombuffer(image, np.uint8, len(kept))[:] = np.frombuffer(kept, np.uint8)
