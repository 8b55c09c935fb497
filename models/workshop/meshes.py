"""Triangle meshes of one paint each, and how they are made from fields."""

import math
from collections.abc import Mapping, Sequence
from contextvars import ContextVar

import fast_simplification
import numpy as np
from attrs import Factory, evolve, frozen
from numpy.typing import ArrayLike, NDArray
from skimage.measure import marching_cubes

from models.workshop import fields
from models.workshop.fields import Field, Floats
from models.workshop.paints import Paint

VOXELS_PER_TRIANGLE = 200
OCCLUSION_TINT = np.array([0.45, 0.25, 0.3])
DETAIL = ContextVar("detail", default=1.0)
"""The share of its triangles that a shape gets, at the level being built."""


@frozen(eq=False)
class Mesh:
    points: Floats
    normals: Floats
    triangles: NDArray[np.int64]
    paint: Paint
    shade: Floats = Factory(lambda self: np.zeros(len(self.points)), takes_self=True)
    """The baked occlusion at each point, from 0 (open) to 1."""
    weights: Mapping[str, Floats] = Factory(dict)
    uv: Floats | None = None
    to_uncut: Floats = Factory(lambda self: np.zeros_like(self.points), takes_self=True)
    """The offset from each point that painting added to a corner of the triangle that it cut."""

    @property
    def colours(self) -> Floats:
        """The colour at each point, in linear light and darkened by the occlusion."""
        return np.asarray(self.paint.linear * (1 + self.shade[:, None] * (OCCLUSION_TINT - 1)))


def sculpt(field: Field, low: ArrayLike, high: ArrayLike, triangles: int, paint: Paint) -> Mesh:
    """Mesh the surface of `field`, which must lie inside the box from `low` to `high`.

    The mesh has about `triangles` triangles at full detail, and fewer at a lower `DETAIL`.
    """
    triangles = max(24, round(triangles * DETAIL.get()))
    corner, size = np.asarray(low, dtype=float), np.subtract(high, low)
    voxel = float(np.prod(size) / (triangles * VOXELS_PER_TRIANGLE / DETAIL.get() ** 0.6)) ** (
        1 / 3
    )
    axes = [
        start + np.arange(0, span + voxel, voxel) for start, span in zip(corner, size, strict=True)
    ]
    grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
    volume = field(grid.reshape(-1, 3)).reshape(grid.shape[:3])
    if (volume < 0).sum() != (volume[1:-1, 1:-1, 1:-1] < 0).sum():
        raise ValueError(f"the shape does not fit between {corner} and {corner + size}")
    points, faces, _, _ = marching_cubes(volume, 0, allow_degenerate=False)
    # The decimator's tolerances are absolute, so it works in voxels and not in metres.
    points, faces = fast_simplification.simplify(points, faces, target_count=triangles, agg=8)
    if len(faces) > triangles * 1.1:
        raise ValueError(f"wanted {triangles} triangles, and could not get below {len(faces)}")
    return _on_surface(field, points * voxel + corner, faces.astype(np.int64), paint)


def refined(mesh: Mesh, field: Field, longest: float) -> Mesh:
    """Return the mesh with edges longer than `longest` split, and its points put on `field`.

    It can then bend, and no band of paint slips between its corners.
    """
    points, longest = list(mesh.points), longest / DETAIL.get() ** 0.3
    middles: dict[frozenset[int], int] = {}
    waiting, done = mesh.triangles.tolist(), []
    while waiting:
        corners = waiting.pop()
        turns = [corners[i:] + corners[:i] for i in range(3)]
        a, b, c = max(turns, key=lambda turn: math.dist(points[turn[0]], points[turn[1]]))
        if math.dist(points[a], points[b]) <= longest:
            done.append(corners)
            continue
        middle = middles.setdefault(frozenset((a, b)), len(points))
        if middle == len(points):
            points.append((points[a] + points[b]) / 2)
        waiting += [[a, middle, c], [middle, b, c]]
    return _on_surface(field, np.array(points), np.array(done), mesh.paint)


def _on_surface(field: Field, points: Floats, triangles: NDArray[np.int64], paint: Paint) -> Mesh:
    for _ in range(3):
        points = points - fields.normals(field, points) * field(points)[:, None]
    # Normals from the field keep toon bands smooth however coarse the triangles are.
    normals = fields.normals(field, points, 0.004)
    # Decimating folds a few triangles over, and the outline would draw their backs in ink.
    first, second, third = points[triangles.T]
    facing = (np.cross(second - first, third - first) * normals[triangles].sum(axis=1)).sum(axis=1)
    return Mesh(
        points, normals, np.where(facing[:, None] < 0, triangles[:, ::-1], triangles), paint
    )


def clip(mesh: Mesh, region: Field, for_paint: bool = False) -> Mesh:
    """Return the part of `mesh` inside `region`, with triangles cut along its border."""
    depth = region(mesh.points)
    corners: dict[tuple[int, int], int] = {}
    triangles = []
    for triangle in mesh.triangles.tolist():
        polygon = []
        for here, there in zip(triangle, triangle[1:] + triangle[:1], strict=True):
            if depth[here] < 0:
                polygon.append(corners.setdefault((here, here), len(corners)))
            if (depth[here] < 0) != (depth[there] < 0):
                edge = min(here, there), max(here, there)
                polygon.append(corners.setdefault(edge, len(corners)))
        triangles += [[polygon[0], *polygon[i : i + 2]] for i in range(1, len(polygon) - 1)]

    start, end = np.array(list(corners), int).reshape(-1, 2).T
    low, high = np.zeros(len(start)), np.ones(len(start))
    for _ in range(14):
        share = (low + high) / 2
        points = mesh.points[start] + (mesh.points[end] - mesh.points[start]) * share[:, None]
        short = (region(points) < 0) == (depth[start] < 0)
        low, high = np.where(short, share, low), np.where(short, high, share)
    normals = mesh.normals[start] + (mesh.normals[end] - mesh.normals[start]) * share[:, None]
    to_uncut = for_paint * (mesh.points[start] + mesh.to_uncut[start] - points)
    corners_of = np.array(triangles, int).reshape(-1, 3)
    return Mesh(points, fields.unit(normals), corners_of, mesh.paint, to_uncut=to_uncut)


def painted(mesh: Mesh, *coats: tuple[Field, Paint]) -> list[Mesh]:
    """Split `mesh` by paint, for crisp borders with no texture. The first coat lies on top."""
    pieces = []
    for region, paint in coats:
        pieces.append(evolve(clip(mesh, region, for_paint=True), paint=paint))
        mesh = clip(mesh, fields.outside(region), for_paint=True)
    return [*pieces, mesh]


def occluded(meshes: Sequence[Mesh], solid: Field) -> list[Mesh]:
    """Return the meshes with shade baked in wherever the shape `solid` is close in front."""

    def shade(mesh: Mesh) -> Floats:
        crowding = [
            1 - solid(mesh.points + mesh.normals * distance) / distance
            for distance in (0.012, 0.025, 0.045)
        ]
        return np.asarray(np.clip(np.mean(crowding, axis=0) - 0.12, 0, 1))

    return [evolve(mesh, shade=shade(mesh)) for mesh in meshes]


def mirrored(mesh: Mesh) -> Mesh:
    """Return the left-hand copy of a part on the right, bound to the left joints."""
    flip = np.array([-1, 1, 1])
    return evolve(
        mesh,
        points=mesh.points * flip,
        normals=mesh.normals * flip,
        to_uncut=mesh.to_uncut * flip,
        triangles=mesh.triangles[:, ::-1],
        weights={joint.replace(".R", ".L"): weight for joint, weight in mesh.weights.items()},
    )


def joined_triangles(meshes: Sequence[Mesh]) -> NDArray[np.int64]:
    """Return all the meshes' triangles, indexed into their points stacked in one array."""
    starts = np.cumsum([0] + [len(mesh.points) for mesh in meshes[:-1]])
    return np.vstack([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)])


def grid_triangles(rows: int, columns: int) -> NDArray[np.int64]:
    """Return triangles over a grid of points, facing one who sees rows rise, columns go right."""
    index = np.arange(rows * columns).reshape(rows, columns)
    here, right, above, across = index[:-1, :-1], index[:-1, 1:], index[1:, :-1], index[1:, 1:]
    return np.stack([here, right, across, here, across, above], axis=-1).reshape(-1, 3)
