"""Loading any 3D scene as an arena: placed round the ring, lit, and under a sky."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from attrs import evolve

from game.animation.formats.container import reading
from game.animation.formats.files import open_scene
from game.animation.formats.surfaces import surfaces
from game.animation.quaternions import Floats, length
from game.render.custom_art.models import Model, compacted
from game.render.custom_art.placement import SUFFIX, load_placement
from game.render.custom_art.placing import placed
from game.render.custom_art.views import SKY, SKY_RADIUS, Panorama, sky_colours, turn_matrix
from game.render.meshes import SCENERY, Mesh, Triangles
from game.render.own_models import OwnArena

MOST_TRIANGLES, MOST_PIXELS = 300_000, 12_000_000
CHUNK = 1500
"""The most triangles in one mesh, so that those behind a player are not drawn."""
SKY_SIDES = 16


def load_arena(path: Path, ring: bool = True) -> OwnArena:
    """Load a 3D file as an arena's meshes, with our `ring` unless its placement says otherwise.

    A scene is refused if it has no room for the fighters, and no placement that says where.
    """
    with open_scene(path, MOST_TRIANGLES) as scene:
        given, meshes = load_placement(path), surfaces(scene, MOST_TRIANGLES)
        with reading("meshes"):
            model = Model.of(meshes, [scene.rest(each.node)[0] for each in meshes], MOST_PIXELS)
            if not len(model.triangles):
                raise ValueError("every one is transparent")
        with np.errstate(all="ignore"):
            model = _lit(placed(model, given, path.with_suffix(SUFFIX).name))
            panorama = Panorama.of(model, given.sky)
    turn = panorama.best_turn() if given.turn is None else given.turn
    points = model.points @ turn_matrix(turn).T
    vertices = np.hstack([points, model.colours ** (1 / 2.2), model.uv])
    scenery = [
        Mesh(*compacted(vertices, chunk), layout=SCENERY, material=material)
        for material, triangles in model.by_material()
        for chunk in _chunks(points, triangles)
    ]
    # Nearest first, so that little is painted only to be covered.
    scenery.sort(key=lambda mesh: np.median(length(mesh.vertices[:, :3])))
    parts = {"Scenery": scenery, "Sky": [_sky()] * given.sky}
    return OwnArena(parts, panorama.exposure(turn), ring if given.ring is None else given.ring)


def _lit(model: Model) -> Model:
    """Return the model with white light in its colours: from above, and alike from either end."""
    x, y, z = model.normals.T
    light = np.maximum(0.5, 0.6 + 0.22 * np.abs(y) + 0.05 * np.abs(x) + 0.4 * z.clip(-0.25))
    lit = np.array([each.lit for each in model.materials])
    light[model.triangles[~lit[model.slots]]] = 1
    return evolve(model, colours=model.colours * np.minimum(light, 1)[:, None])


def _chunks(points: Floats, triangles: Triangles) -> Iterator[Triangles]:
    if len(triangles) <= CHUNK:
        yield triangles
        return
    places = points[triangles[:, 0]]
    order = np.argsort(places[:, places.std(axis=0).argmax()], kind="stable")
    for half in np.array_split(order, 2):
        yield from _chunks(points, triangles[np.sort(half)])


def _sky() -> Mesh:
    heights = np.repeat(list(SKY), SKY_SIDES).astype(float)
    turns = np.tile(np.arange(SKY_SIDES) * 2 * np.pi / SKY_SIDES, len(SKY))
    across = np.sqrt(1 - heights**2)
    points = np.column_stack([across * np.cos(turns), across * np.sin(turns), heights])
    here = np.arange(len(points) - SKY_SIDES)
    beside = here - here % SKY_SIDES + (here + 1) % SKY_SIDES
    quads = np.column_stack([here, here + SKY_SIDES, beside + SKY_SIDES, beside])
    vertices = np.hstack([points * SKY_RADIUS, sky_colours(heights), np.zeros((len(points), 2))])
    return Mesh(vertices, quads[:, (0, 1, 2, 0, 2, 3)].reshape(-1, 3), layout=SCENERY)
