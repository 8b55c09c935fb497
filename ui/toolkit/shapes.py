"""Shapes to build pictograms from, as distance fields in a square from -50 to 50.

Points are complex numbers, x + yj, with y downward.
"""

import cmath
import math
from collections.abc import Callable
from functools import cache, reduce
from itertools import pairwise

import numpy as np

from ui.toolkit.fields import MARGIN, TEXELS_PER_UNIT, Distances

SIDE = 100
FINENESS = 2
_AXIS = np.arange(FINENESS * (TEXELS_PER_UNIT + 2 * MARGIN), dtype=np.float32)
_AXIS = (_AXIS - _AXIS.mean()) * SIDE / (FINENESS * TEXELS_PER_UNIT)
_X, _Y = _AXIS[None, :], _AXIS[:, None]


@cache
def icon_field(icon: Callable[[], Distances]) -> Distances:
    """Return an icon's distance field, in units of the icon's own size."""
    return icon() / np.float32(SIDE)


def disc(centre: complex, radius: float) -> Distances:
    """Return the distance field of a filled circle. `centre` is the point x + yj."""
    return np.asarray(
        np.sqrt((_X - centre.real) ** 2 + (_Y - centre.imag) ** 2) - radius, np.float32
    )


def stroke(radius: float, *points: complex) -> Distances:
    """Return the distance field of a round-ended line through the points, `2 * radius` thick."""
    squares = np.full((len(_AXIS),) * 2, np.inf, np.float32)
    for start, end in pairwise(map(complex, points)):
        # In the stroke's own axes, each of which is a sum of a row and a column.
        x, y, (length, angle) = _X - start.real, _Y - start.imag, cmath.polar(end - start)
        cos, sin = math.cos(angle), math.sin(angle)
        along, across = x * cos + y * sin, y * cos - x * sin
        along -= along.clip(0, length)
        along *= along
        across *= across
        np.minimum(squares, np.add(along, across, out=along), out=squares)
    return np.sqrt(squares) - np.float32(radius)


def polygon(rounding: float, *corners: complex) -> Distances:
    """Return the distance field of a filled polygon, grown by `rounding` to round its corners."""
    ring, inside = (*corners, corners[0]), np.zeros((len(_AXIS),) * 2, bool)
    for start, end in pairwise(map(complex, ring)):
        if rise := (end - start).imag:
            crossing = start.real + (_Y - start.imag) * (end - start).real / rise
            inside ^= ((start.imag > _Y) != (end.imag > _Y)) & (crossing > _X)
    distances = stroke(0, *ring)
    return np.where(inside, -distances, distances) - np.float32(rounding)


def block(centre: complex, size: complex, rounding: float) -> Distances:
    """Return the distance field of a rounded rectangle, whose `size` is width + height * 1j."""
    x, y = size.real / 2 - rounding, (size.imag / 2 - rounding) * 1j
    return polygon(rounding, centre - x - y, centre + x - y, centre + x + y, centre - x + y)


def arc(centre: complex, radius: float, start: int, end: int) -> list[complex]:
    """Return points along a circle from `start` to `end`, in degrees clockwise from the right."""
    return [centre + cmath.rect(radius, math.radians(a)) for a in np.linspace(start, end, 13)]


def arrowhead(tip: complex, heading: complex) -> Distances:
    """Return the distance field of an arrowhead that points along the unit vector `heading`."""
    return polygon(4, tip, tip - heading * (26 + 22j), tip - heading * (26 - 22j))


def spikes(count: int, outer: tuple[float, ...], inner: float, rounding: float) -> Distances:
    """Return the distance field of a star of `count` points, whose radii cycle through `outer`."""
    radii = [inner if i % 2 else outer[i // 2 % len(outer)] for i in range(2 * count)]
    corners = [cmath.rect(r, math.pi * (i / count - 0.5)) for i, r in enumerate(radii)]
    return polygon(rounding, *corners)


def join(*shapes: Distances) -> Distances:
    """Return the union of the shapes."""
    return reduce(np.minimum, shapes)


def cut(shape: Distances, *holes: Distances) -> Distances:
    """Return `shape` with the `holes` taken out of it."""
    return np.maximum(shape, -join(*holes))
