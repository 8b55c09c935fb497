"""Loading any 3D scene as an arena. It is in metres, with the middle of the ring at its origin."""

from pathlib import Path

import numpy as np

from game.animation.formats.container import numbers, reading
from game.animation.formats.files import open_scene
from game.animation.formats.surfaces import surfaces
from game.animation.quaternions import Floats, length
from game.render.custom_art.painting import (
    COLOUR,
    LUMINANCE,
    NORMAL,
    POINT,
    Piece,
    indexed,
    painted,
)
from game.render.meshes import Parts, still

MOST_TRIANGLES, MOST_AFTER_SPLITS = 100_000, 30_000
NARROWEST, WIDEST = 3, 200
CLEAR_RADIUS, CLEAR_HEIGHTS = 1.2, (0.15, 2.2)
FLOOR_HEIGHTS, DARKEST, CONTRAST = (0.1, 0.5), (0.19, 0.05), 0.09
"""Luminances, as in our own arenas. The floor's is near that of the gloves which sweep over it."""
REDDEST = 0.6
"""The largest share of red that a colour keeps, which is short of a saturated red."""
_SPOTS = np.array([(a, b, 12 - a - b) for a in range(13) for b in range(13 - a)]) / 12


def load_arena(path: Path) -> Parts:
    """Load a 3D file as an arena's meshes, with its colours subdued so that they cannot flash.

    A scene is refused if it is too small or too large, or has something where the fighters stand.
    """
    with open_scene(path, MOST_TRIANGLES) as scene:
        meshes = surfaces(scene, MOST_TRIANGLES)
        with reading("meshes"):
            pieces = [Piece.of(each, scene.rest(each.node)[0]) for each in meshes]
            for mesh, piece in zip(meshes, pieces, strict=True):
                _check_clear(
                    scene.names[mesh.node] or scene.names[scene.parents.get(mesh.node, 0)], piece
                )
            vertices, triangles = indexed(painted(pieces, MOST_AFTER_SPLITS))
        if not NARROWEST <= (width := np.ptp(vertices[:, :2], axis=0).max()) <= WIDEST:
            raise ValueError(f"is {width:.3g} m across, and must be {NARROWEST} to {WIDEST} m")
        colours = _subdued(vertices[:, COLOUR], vertices[:, 2:3])
        return {"Props": [still(vertices[:, POINT], vertices[:, NORMAL], colours, triangles)]}


def _check_clear(name: str, piece: Piece) -> None:
    corners = numbers(piece.corners[..., POINT])
    near = (corners[..., :2].min(axis=1) < CLEAR_RADIUS) & (
        corners[..., :2].max(axis=1) > -CLEAR_RADIUS
    )
    spots = _SPOTS @ corners[near.all(axis=1)]
    high = (spots[..., 2] > CLEAR_HEIGHTS[0]) & (spots[..., 2] < CLEAR_HEIGHTS[1])
    if (high & (length(spots[..., :2]) < CLEAR_RADIUS)).any():
        raise ValueError(
            f'"{name}" stands where the fighters do; keep {CLEAR_RADIUS} m round the origin clear, '
            "with the floor at height 0"
        )


def _subdued(colours: Floats, heights: Floats) -> Floats:
    """Return colours evened out, so that none flashes as the view shakes or hides a wind-up."""
    light = (colours @ LUMINANCE)[:, None]
    hues = (colours + 1e-4) / (light + 1e-4)
    excess = (hues[:, :1] - REDDEST * hues.sum(axis=1, keepdims=True)).clip(0)
    hues = hues + excess / (3 * REDDEST - 1)
    wanted = np.interp(heights, FLOOR_HEIGHTS, DARKEST) + CONTRAST * light**0.6
    return np.asarray(np.minimum(1, hues / (hues @ LUMINANCE)[:, None] * wanted))
