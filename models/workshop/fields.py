"""Signed distance fields: shapes as functions that are negative inside."""

from collections.abc import Callable
from functools import reduce

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Field = Callable[[Floats], Floats]


def length(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def unit(vectors: ArrayLike) -> Floats:
    """Return the vectors scaled to a length of 1."""
    array = np.asarray(vectors, dtype=float)
    return np.asarray(array / np.maximum(length(array), 1e-12)[..., None])


def ellipsoid(centre: ArrayLike, radii: ArrayLike) -> Field:
    middle, size = np.asarray(centre, dtype=float), np.asarray(radii, dtype=float)

    def field(points: Floats) -> Floats:
        scaled = (points - middle + 1e-9) / size
        reach = length(scaled)
        return reach * (reach - 1) / length(scaled / size)

    return field


def capsule(start: ArrayLike, end: ArrayLike, radius: float, end_radius: float) -> Field:
    """Return a round-ended rod, whose radius runs from `radius` to `end_radius`."""
    origin = np.asarray(start, dtype=float)
    axis = np.asarray(end, dtype=float) - origin

    def field(points: Floats) -> Floats:
        along = np.clip((points - origin) @ axis / (axis @ axis), 0, 1)
        girth = radius + (end_radius - radius) * along
        return np.asarray(length(points - origin - along[:, None] * axis) - girth)

    return field


def box(centre: ArrayLike, half_size: ArrayLike, rounding: float) -> Field:
    def field(points: Floats) -> Floats:
        past = np.abs(points - np.asarray(centre)) - np.asarray(half_size) + rounding
        return np.asarray(length(np.maximum(past, 0)) + np.minimum(past.max(axis=1), 0) - rounding)

    return field


def beyond(point: ArrayLike, direction: ArrayLike) -> Field:
    """Return the half of space that lies past `point` in `direction`."""
    return lambda points: (np.asarray(point, dtype=float) - points) @ unit(direction)


def slab(centre: ArrayLike, normal: ArrayLike, half_width: float) -> Field:
    """Return the space within `half_width` of the plane through `centre`."""
    plane = beyond(centre, normal)
    return lambda points: np.abs(plane(points)) - half_width


def union(*fields: Field, blend: float = 1e-6) -> Field:
    """Return the shapes joined into one, with the joins rounded over the distance `blend`."""

    def smooth_minimum(first: Floats, second: Floats) -> Floats:
        overlap = np.maximum(blend - np.abs(first - second), 0)
        return np.asarray(np.minimum(first, second) - overlap**2 / (4 * blend))

    return lambda points: reduce(smooth_minimum, (field(points) for field in fields))


def outside(field: Field) -> Field:
    """Return all the space that is not in the shape."""
    return lambda points: -field(points)


def overlap(*fields: Field, blend: float = 1e-6) -> Field:
    """Return the space that is in all the shapes, with its edges rounded over `blend`."""
    return outside(union(*map(outside, fields), blend=blend))


def grown(field: Field, by: float) -> Field:
    """Return the shape with its surface moved outwards by the distance `by`."""
    return lambda points: field(points) - by


def both_sides(field: Field) -> Field:
    """Return the shape's part on +X together with its mirror image on -X."""
    return lambda points: field(np.column_stack([np.abs(points[:, 0]), points[:, 1:]]))


def moved(field: Field, by: ArrayLike) -> Field:
    return lambda points: field(points - np.asarray(by))


def squashed(field: Field, depth: float) -> Field:
    """Return the shape flattened from front to back, to this share of its depth."""
    return lambda points: field(points / (1, depth, 1)) * depth


def normals(field: Field, points: Floats, step: float = 0.0015) -> Floats:
    """Return the unit vector that points out of the shape at each of `points`."""
    slopes = [field(points + offset) - field(points - offset) for offset in np.eye(3) * step]
    return unit(np.column_stack(slopes))
