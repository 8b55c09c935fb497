"""The ring and the hall around it, the same from either corner."""

from itertools import pairwise

import numpy as np
from attrs import evolve
from numpy.typing import ArrayLike

from models.workshop.fields import Floats, unit
from models.workshop.meshes import Mesh, grid_triangles
from models.workshop.painting import CANVAS_WIDTH, HALL_FLOOR, HALL_HEIGHT, HALL_WIDTH
from models.workshop.paints import GOLD, NAVY, ROPE_RED, WHITE, Paint

POST_X, POST_Y, POST_HEIGHT = 3.4, 2.6, 1.8
PALE_ROPE = Paint("#DAD8FA")
ROPES = {0.55: PALE_ROPE, 0.97: ROPE_RED, 1.39: PALE_ROPE}
CROWD_CELLS = 8, 14
"""The rows and columns of cells in a wall, each of which can jump by itself."""
PAD = Paint("#7064D0")


def _sheet(corner: ArrayLike, right: ArrayLike, up: ArrayLike, cells: tuple[int, int]) -> Mesh:
    rows, columns = (np.linspace(0, 1, count + 1) for count in cells)
    shares = np.array([(across, rise) for rise in rows for across in columns])
    points = np.asarray(corner) + shares @ np.array([right, up])
    triangles = grid_triangles(len(rows), len(columns))
    return Mesh(points, np.zeros_like(points), triangles, WHITE, uv=shares * (2, 1) - (1, 0))


def rod(start: ArrayLike, end: ArrayLike, radius: float, paint: Paint) -> Mesh:
    """Make a cylinder, with rounded ends if it is thick enough for them to show."""
    thick = radius > 0.05
    sides, ends = (10, [-90, -45, 0]) if thick else (6, [0])
    axis = unit(np.subtract(end, start))
    across = unit(np.cross(axis, (0.6, 0.8, 0) if abs(axis[2]) > 0.5 else (0, 0, 1)))
    turn = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    ring = np.cos(turn) * across + np.sin(turn) * np.cross(axis, across)
    slopes = np.radians([*ends, *np.negative(ends[::-1])])
    normals = np.array([ring * np.cos(slope) + axis * np.sin(slope) for slope in slopes])
    points = np.array([start] * len(ends) + [end] * len(ends))[:, None] + normals * radius
    return Mesh(
        points.reshape(-1, 3), normals.reshape(-1, 3), grid_triangles(len(slopes), sides + 1), paint
    )


def _ropes(start: Floats, end: Floats) -> list[Mesh]:
    meshes = [rod((*start, z), (*end, z), 0.033, paint) for z, paint in ROPES.items()]
    for share in (0.3, 0.7):
        tie = start + (end - start) * share
        meshes.append(rod((*tie, min(ROPES) - 0.04), (*tie, max(ROPES) + 0.04), 0.02, PAD))
    return meshes


def _post(x: float, y: float) -> list[Mesh]:
    return [
        rod((x, y, 0), (x, y, POST_HEIGHT - 0.1), 0.05, NAVY),
        rod((x, y, POST_HEIGHT - 0.11), (x, y, POST_HEIGHT - 0.1), 0.1, GOLD),
        rod((x, y, 0.42), (x, y, 1.46), 0.16, PAD),
        *(rod((x, y, z - 0.01), (x, y, z + 0.01), 0.175, GOLD) for z in (0.42, 1.46)),
    ]


def murals(crowd: bool) -> dict[str, list[Mesh]]:
    """Make the floor and walls that carry the painted pictures, as "Canvas" and "Walls".

    Without a `crowd`, the edges of the floor and the sky are stretched to fill the view.
    """
    wall, floor = HALL_WIDTH / 2, (CANVAS_WIDTH if crowd else HALL_WIDTH) / 2
    height = HALL_HEIGHT * (1 if crowd else 3)
    walls = [
        _sheet(
            (wall * (x - y), wall * (y + x), HALL_FLOOR),
            (HALL_WIDTH * y, -HALL_WIDTH * x, 0),
            (0, 0, height),
            CROWD_CELLS if crowd else (1, 1),
        )
        for x, y in ((0, 1), (1, 0), (0, -1), (-1, 0))
    ]
    canvas = _sheet((-floor, -floor, 0), (2 * floor, 0, 0), (0, 2 * floor, 0), (1, 1))
    return {
        "Canvas": [evolve(canvas, uv=canvas.points[:, :2] * (2, 1) / CANVAS_WIDTH + (0, 0.5))],
        "Walls": [evolve(each, uv=each.uv * np.array([1, height / HALL_HEIGHT])) for each in walls],
    }


def ring() -> list[list[Mesh]]:
    """Make the boxing ring, as a group of meshes for each side's ropes and for each post."""
    corners = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)]) * (POST_X, POST_Y)
    return [_ropes(*ends) for ends in pairwise(corners)] + [_post(*at) for at in corners[1:]]
