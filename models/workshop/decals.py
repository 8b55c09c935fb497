"""Flat drawings laid on a curved surface: faces and emblems, sharp at any distance."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from models.workshop import fields
from models.workshop.fields import Field, Floats
from models.workshop.meshes import DETAIL, Mesh, grid_triangles
from models.workshop.paints import Paint

Patch = Floats
"""A grid of points in the drawing's plane: rows, columns, (right, up)."""
Curve = Callable[[Floats], Floats]

LAYER_GAP = 0.0004


def _steps(finest: int) -> int:
    return max(2, round(finest * DETAIL.get() ** 0.45))


def _across() -> Floats:
    """Return points from -1 to 1, closer together at the ends, and with one in the middle."""
    return -np.cos(np.linspace(0, np.pi, 2 * _steps(8) + 1))


def between(left: float, right: float, bottom: Curve, top: Curve) -> Patch:
    """Return the area between two curves, each a function of -1 at the left to 1 at the right."""
    across = _across()
    high = top(across)
    heights = np.linspace(np.minimum(bottom(across), high), high, _steps(4))
    widths = np.broadcast_to((left + right + across * (right - left)) / 2, heights.shape)
    return np.stack([widths, heights], axis=-1)


def bulge(across: Floats) -> Floats:
    """Return the height of a unit semicircle at each point from -1 to 1."""
    return np.asarray(np.sqrt(np.maximum(1 - across**2, 0)))


def oval(x: float, y: float, width: float, height: float) -> Patch:
    """Return an ellipse centred on (x, y). `width` and `height` are its radii."""
    return between(
        x - width, x + width, lambda u: y - height * bulge(u), lambda u: y + height * bulge(u)
    )


def stroke(
    start: ArrayLike, bend: ArrayLike, end: ArrayLike, width: float, taper: float = 1
) -> Patch:
    """Return a round-ended brush line from `start` to `end`, pulled towards `bend`."""
    across = _across()
    share = (across[:, None] + 1) / 2
    path = (
        (1 - share) ** 2 * np.asarray(start)
        + 2 * share * (1 - share) * np.asarray(bend)
        + share**2 * np.asarray(end)
    )
    sideways = fields.unit(np.gradient(path, axis=0))[:, ::-1] * (-1, 1)
    girth = width * bulge(across**3)[:, None] * (1 + (taper - 1) * share)
    return np.stack([path - sideways * girth, path + sideways * girth])


def polygon(corners: ArrayLike) -> Patch:
    """Return a filled polygon, whose whole outline must be visible from the origin."""
    ring = np.asarray(corners, dtype=float)
    sides = np.linspace(ring, np.roll(ring, -1, axis=0), _steps(3), endpoint=False, axis=1).reshape(
        -1, 2
    )
    return np.linspace(0, np.vstack([sides, sides[:1]]), _steps(5))


def star(radius: float) -> Patch:
    turn = np.arange(10) * np.pi / 5
    reach = np.resize([radius, radius * 0.5], 10)
    return polygon(np.column_stack([np.sin(turn), np.cos(turn)]) * reach[:, None])


def stripes(radius: float, margin: float = 0) -> list[Patch]:
    """Return two chevrons, which cover about as much as a star of the same radius."""
    across = np.linspace(-1, 1, 9) * (1 + margin / radius)
    ridge = np.column_stack([across * 0.9, -np.abs(across) * 0.45]) * radius
    return [
        np.linspace(ridge - (0, margin - low), ridge - (0, -low - radius * 0.42 - margin), 3)
        for low in (-0.45 * radius, 0.2 * radius)
    ]


def _landed(surface: Field, points: Floats, outward: Floats) -> Floats:
    """Return where points land on moving inwards. One that misses goes to the surface's edge."""
    gaps = surface(points)
    for _ in range(40):
        further = points - outward * gaps[:, None]
        left = surface(further)
        nearer = np.abs(left) < np.abs(gaps)
        points, gaps = np.where(nearer[:, None], further, points), np.where(nearer, left, gaps)
    for _ in range(3):
        points = points - fields.normals(surface, points) * surface(points)[:, None]
    return points


def lay_on(
    surface: Field,
    origin: ArrayLike,
    right: ArrayLike,
    up: ArrayLike,
    layers: Sequence[tuple[Patch, Paint]],
) -> list[Mesh]:
    """Project a drawing onto `surface`, from outside towards `origin`. Later layers lie on top."""
    axes = np.array([right, up], dtype=float)
    outward = np.cross(axes[0], axes[1])
    meshes = []
    for number, (patch, paint) in enumerate(layers):
        flat = patch.reshape(-1, 2)
        above = fields.grown(surface, 0.001 / DETAIL.get() ** 0.6 + number * LAYER_GAP)
        points = _landed(above, np.asarray(origin) + flat @ axes + outward * 0.3, outward)
        triangles = grid_triangles(*patch.shape[:2])
        first, second = (flat[triangles[:, i]] - flat[triangles[:, 0]] for i in (1, 2))
        area = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
        triangles = np.where(area[:, None] > 0, triangles, triangles[:, ::-1])[np.abs(area) > 1e-10]
        if len(triangles):
            meshes.append(Mesh(points, fields.normals(surface, points), triangles, paint))
    return meshes
