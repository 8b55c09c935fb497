"""Finding a place to fight in any scene: level, clear, and with the scene around it."""

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from game.animation.quaternions import Floats, length
from game.render.custom_art.models import Model
from game.render.custom_art.samples import sample

CLEAR_RADIUS, CLEAR_HEIGHTS = 1.2, (0.15, 2.2)
CELL, REACH = np.array([0.4, 0.4, 0.2]), np.array([24, 24, 12])
"""The size of a cell of the search, and how far it goes from the scene's middle, in metres."""
LEAST_ROOM, AMPLE_ROOM, HEADROOM, NEIGHBOURHOOD, SKYLINE = 3, 9, 11, 20, 20
"""Distances in cells: three are across, and `HEADROOM` and `SKYLINE` are upwards."""
LEVEL, FINE = 0.9, 0.08
"""The least upward part of a floor's normal, and the spacing of samples round the origin."""

Grid = NDArray[np.bool_]


@frozen(eq=False)
class Spot:
    """A point on a floor, with the share of the scene's detail that stands around it."""

    point: Floats
    surroundings: float


def origin_is_clear(model: Model) -> tuple[bool, bool]:
    """Return whether nothing stands where the fighters do, and whether they have a floor."""
    corners = model.points[model.triangles]
    low, high = corners.min(axis=1), corners.max(axis=1)
    near = ((low[:, :2] < CLEAR_RADIUS) & (high[:, :2] > -CLEAR_RADIUS)).all(axis=1)
    near &= (low[:, 2] < CLEAR_HEIGHTS[1]) & (high[:, 2] > -2 * CLEAR_HEIGHTS[0])
    found = sample(model.only(near), lambda at: FINE * np.maximum(1, length(at) - 2))
    within, heights = length(found.points[:, :2]) < CLEAR_RADIUS, found.points[:, 2]
    in_the_way = within & (heights > CLEAR_HEIGHTS[0]) & (heights < CLEAR_HEIGHTS[1])
    floor = within & (np.abs(heights) < 2 * CLEAR_HEIGHTS[0]) & (np.abs(found.facing[:, 2]) > LEVEL)
    covered = len(np.unique(found.points[floor, :2] // CELL[:2], axis=0)) * CELL[:2].prod()
    return not in_the_way.any(), bool(covered > 0.6 * np.pi * CLEAR_RADIUS**2)


def find_spot(model: Model) -> Spot | None:
    """Return the best place for the middle of the ring, or None if no floor has room."""
    centres = model.points[model.triangles].mean(axis=1)
    middle = np.median(centres, axis=0)
    found = sample(model, lambda at: 0.15 + 0.1 * (np.abs(at - middle) - REACH).max(axis=1).clip(0))
    corner = np.maximum(found.points.min(axis=0), middle - REACH) - CELL
    far_corner = np.minimum(found.points.max(axis=0), middle + REACH) + CELL
    shape = np.ceil((far_corner - corner) / CELL).astype(int)

    def counted(points: Floats) -> NDArray[np.int64]:
        cells = np.floor((points - corner) / CELL).astype(int)
        inside = cells[((cells >= 0) & (cells < shape)).all(axis=1)]
        flat = np.ravel_multi_index(tuple(inside.T), shape)
        return np.bincount(flat, minlength=shape.prod()).reshape(shape)

    level = found.points[found.facing[:, 2] > LEVEL]
    floor, solid = counted(level) > 0, counted(found.points) > 0
    free = (_sums(floor, 2, -1, 1) > 0) & (_sums(solid, 2, 2, HEADROOM) == 0)
    room = _room(free) * floor
    if not len(cells := np.argwhere(room >= LEAST_ROOM)):
        return None
    around = _sums(counted(centres), 2, 1, SKYLINE)
    for axis in (0, 1):
        around = _sums(around, axis, -NEIGHBOURHOOD, NEIGHBOURHOOD)
    shares, places = around[tuple(cells.T)] / len(centres), corner + (cells + 0.5) * CELL
    # A flat roof has the most room, but nothing around it.
    scores = room[tuple(cells.T)] / AMPLE_ROOM + 2 * np.sqrt(shares)
    best = np.argmax(scores - length((places - middle)[:, :2]) / REACH[0])
    underfoot = level[(np.abs(level - places[best]) <= CELL * (2, 2, 0.51)).all(axis=1)]
    return Spot(np.array([*places[best, :2], np.median(underfoot[:, 2])]), float(shares[best]))


def _sums(grid: Grid | NDArray[np.int64], axis: int, first: int, last: int) -> NDArray[np.int64]:
    """Return, for each cell, the sum of those from `first` to `last` cells on along an axis."""
    totals = np.insert(np.cumsum(grid, axis), 0, 0, axis)
    here = np.arange(grid.shape[axis])
    ends = (np.take(totals, here + by, axis, mode="clip") for by in (last + 1, first))
    return np.asarray(np.subtract(*ends))


def _room(free: Grid) -> NDArray[np.int64]:
    """Return how many cells of free floor lie all round each cell, up to `AMPLE_ROOM`."""
    room = np.zeros(free.shape, int)
    for step in range(AMPLE_ROOM):
        across = free & np.roll(free, 1, 0) & np.roll(free, -1, 0)
        # Crosses and squares by turns come to nearly a circle.
        along = across if step % 2 else free
        free = across & np.roll(along, 1, 1) & np.roll(along, -1, 1)
        room += free
    return room
