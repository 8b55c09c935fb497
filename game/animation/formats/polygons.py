"""Cutting a mesh's faces, which may be concave, into triangles."""

import numpy as np
from numpy.typing import NDArray

from game.animation.quaternions import Floats, cross, unit


def triangulated(corners: Floats, faces: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return a row for each triangle: the number of its face, and then of its three corners.

    `faces` has a row for each face, with the number of its first corner and how many it has.
    """
    rows = [np.zeros((0, 4), np.int64)]
    for size in np.unique(faces[faces[:, 1] > 2, 1]).tolist():
        numbers = np.flatnonzero(faces[:, 1] == size)
        fan = np.array([(0, corner - 1, corner) for corner in range(2, size)])
        outlines = corners[faces[numbers, :1] + np.arange(size)]
        spokes = outlines - outlines[:, :1]
        areas = cross(spokes[:, 1:-1], spokes[:, 2:])
        normals = areas.sum(axis=1)
        # A fan from the first corner covers a face exactly, unless one blade is turned over.
        folded = (unit(areas) @ unit(normals)[..., None] < -0.5).any(axis=(1, 2))
        blades = (faces[numbers[~folded], :1, None] + fan).reshape(-1, 3)
        rows.append(np.column_stack([np.repeat(numbers[~folded], size - 2), blades]))
        for face, outline, normal in zip(
            numbers[folded], spokes[folded], normals[folded], strict=True
        ):
            ears = faces[face, 0] + _ears(outline, normal)
            rows.append(np.column_stack([np.full(len(ears), face), ears]))
    return np.vstack(rows)


def _ears(outline: Floats, normal: Floats) -> NDArray[np.int64]:
    """Return the triangles of one concave face, each wound the way that the face is."""
    from mapbox_earcut import triangulate_float64

    flat = np.ascontiguousarray(np.delete(outline, np.abs(normal).argmax(), axis=1))
    ears = np.array(triangulate_float64(flat, np.array([len(flat)], np.uint32)), np.int64)
    first, second, third = outline[ears := ears.reshape(-1, 3)].swapaxes(0, 1)
    backwards = cross(second - first, third - first) @ normal < 0
    return np.where(backwards[:, None], ears[:, ::-1], ears)
