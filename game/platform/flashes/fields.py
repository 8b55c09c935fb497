"""The grid of cells in which a picture is measured, and the ten-degree fields of view over it."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

CELLS = ROWS, COLUMNS = 42, 72
FIELD = 1 / 3
"""Ten degrees of view, as a share of the screen's width and of its height."""
EXEMPT_SHARE = 0.22
"""The share of a field that may flash freely. WCAG allows 0.25."""
FEATHER = 0.15
"""The width of a softened region's edge, as a share of the screen."""


class _Axis:
    """Where fields lie along one side of the grid: at every cell, and across the whole side."""

    def __init__(self, cells: int) -> None:
        length, places = round(cells * FIELD), np.arange(cells)
        firsts = np.arange(cells - length + 1)[:, None]
        outside = np.maximum(firsts - places, places - (firsts + length - 1)).clip(0)
        outside = np.vstack([outside, np.zeros(cells)])
        inside = outside == 0
        self.weights: Floats = (inside / inside.sum(axis=1, keepdims=True)).astype(np.float32)
        near = (1 - outside / (FEATHER * cells)).clip(0)
        self.reach: Floats = (near * near * (3 - 2 * near)).astype(np.float32)


_DOWN, _ACROSS = _Axis(ROWS), _Axis(COLUMNS)
FIELDS = len(_DOWN.weights), len(_ACROSS.weights)
LONG_FIELDS: Flags = np.logical_or.outer(_DOWN.weights.all(axis=1), _ACROSS.weights.all(axis=1))
"""Those that span the screen. They catch places that each flash seldom, but take turns."""


def field_means(cells: Floats | Flags) -> Floats:
    """Return each field's mean of a grid of cells, or of a stack of grids."""
    return _DOWN.weights @ cells.astype(np.float32, copy=False) @ _ACROSS.weights.T


def spread(amounts: Floats) -> Floats:
    """Return for each cell the greatest amount of any field that it lies in, with soft edges."""
    if not amounts.any():
        return np.zeros(CELLS, np.float32)
    rows = (_DOWN.reach[:, :, None] * amounts[:, None, :]).max(axis=0)
    cells: Floats = (rows[:, :, None] * _ACROSS.reach).max(axis=1)
    return cells
