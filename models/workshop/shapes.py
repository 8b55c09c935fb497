"""Meshes made in one call: any field, tubes and turned shapes, and ways to place them."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from attrs import evolve
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

from models.workshop.fields import Field, Floats, capsule, length, union, unit
from models.workshop.meshes import DETAIL, Mesh, grid_triangles, mirrored, sculpt
from models.workshop.paints import Paint

Knot = tuple[float, float, float, float]
"""A point on a path, and the radius there."""

_STEP = 0.04
_ROOM = np.mgrid[-0.9:0.9:_STEP, -0.6:0.6:_STEP, -0.9:2.2:_STEP].reshape(3, -1).T


def shaped(field: Field, paint: Paint, triangles: int) -> Mesh:
    """Mesh a field that lies anywhere about a body, or about the middle of a head."""
    near = _ROOM[field(_ROOM) < _STEP]
    return sculpt(field, near.min(axis=0) - _STEP, near.max(axis=0) + _STEP, triangles, paint)


def strand(*knots: Knot) -> Field:
    """Return the field of a rod that runs straight from each knot to the next."""
    return union(*(capsule(a[:3], b[:3], a[3], b[3]) for a, b in pairwise(knots)), blend=0.004)


def tube(paint: Paint, *knots: Knot, sides: int = 10, rings: int = 0, depth: float = 1) -> Mesh:
    """Make a round-ended tube that curves through the knots, or a ring if it ends where it began.

    Its section is flattened from front to back to the share `depth`.
    """
    closed = knots[0] == knots[-1]
    spline = CubicSpline(range(len(knots)), knots, bc_type="periodic" if closed else "natural")
    count = max(len(knots), _fewer(rings or 3 * len(knots) - 4))
    along = np.linspace(0, len(knots) - 1, count)
    path, radii, heading = spline(along)[:, :3], spline(along)[:, 3], unit(spline(along, 1)[:, :3])
    across = [np.eye(3)[np.abs(heading).max(axis=0).argmin()]]
    for each in heading:
        across.append(unit(across[-1] - each * (across[-1] @ each)))
    first = np.array(across[1:])[:, None]
    turn = np.linspace(0, 2 * np.pi, max(3, _fewer(sides)) + 1)[:, None]
    spokes = first * np.cos(turn) - np.cross(heading[:, None], first) * np.sin(turn)
    if not closed:
        ends = [np.broadcast_to(each, spokes[:1].shape) for each in (-heading[0], heading[-1])]
        spokes = np.vstack([ends[0], spokes, ends[1]])
        path, radii = np.vstack([path[0], path, path[-1]]), np.r_[radii[0], radii, radii[-1]]
    flat = np.array([1, depth, 1])
    return _sheet(path[:, None] + spokes * radii[:, None, None] * flat, spokes / flat, paint)


def turned(paint: Paint, *profile: tuple[float, float], sides: int = 24) -> Mesh:
    """Make a shape round the Z axis, from radii and heights that run up its outside."""
    outline = np.array(profile)
    slope = unit(np.gradient(outline, axis=0))
    turn = np.linspace(0, 2 * np.pi, 2 * max(3, _fewer(sides // 2)) + 1)
    around = np.column_stack([np.sin(turn), np.cos(turn), np.ones(len(turn))])
    normals = (slope * (-1, 1))[:, None, (1, 1, 0)] * around
    return _sheet(outline[:, None, (0, 0, 1)] * around, normals, paint)


def ball(paint: Paint, centre: ArrayLike, radii: ArrayLike, sides: int = 12) -> Mesh:
    """Make an ellipsoid, or a sphere if `radii` is one number."""
    rise = np.linspace(0, np.pi, max(3, _fewer(sides // 2 + 1)) + 1)
    globe = turned(paint, *zip(np.sin(rise), -np.cos(rise), strict=True), sides=sides)
    return placed([evolve(globe, normals=globe.points)], centre, radii)[0]


def placed(
    meshes: Sequence[Mesh], at: ArrayLike, size: ArrayLike = 1, degrees: ArrayLike = (0, 0, 0)
) -> list[Mesh]:
    """Return the meshes scaled by `size`, turned about X, Y and Z, and then moved by `at`."""
    turn, scale = Rotation.from_euler("xyz", degrees, degrees=True), np.asarray(size, float)
    return [
        evolve(
            mesh,
            points=turn.apply(mesh.points * scale) + at,
            normals=unit(turn.apply(mesh.normals / scale)),
            to_uncut=turn.apply(mesh.to_uncut * scale),
        )
        for mesh in meshes
        if len(mesh.triangles)
    ]


def pair(*meshes: Mesh) -> list[Mesh]:
    """Return meshes on the right together with their copies on the left."""
    return [*meshes, *map(mirrored, meshes)]


def _fewer(count: int) -> int:
    return round(count * math.pow(DETAIL.get() / 0.7, 0.45))


def _sheet(points: Floats, normals: Floats, paint: Paint) -> Mesh:
    """Join a grid of points into triangles that face the way of their normals."""
    triangles = grid_triangles(*points.shape[:2])
    points, normals = points.reshape(-1, 3), unit(normals.reshape(-1, 3))
    first, second, third = points[triangles.T]
    areas = np.cross(second - first, third - first)
    backwards = (areas * normals[triangles].sum(axis=1)).sum() < 0
    kept = triangles[length(areas) > 1e-10]
    return Mesh(points, normals, kept[:, ::-1] if backwards else kept, paint)
