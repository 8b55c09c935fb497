"""Shapes kept as signed distances, which stay sharp at any size and take any outline."""

import numpy as np
from numpy.typing import NDArray

Distances = NDArray[np.float32]
"""A grid of distances to a shape's edge, negative inside it, with the top row first.

The unit is the shape's own size, or the em.
"""

TEXELS_PER_UNIT = 64
REACH = 0.25
"""The greatest distance kept, and so the widest that an outline can be."""
MARGIN = round(REACH * TEXELS_PER_UNIT)
