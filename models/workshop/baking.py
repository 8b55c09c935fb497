"""From the workshop's meshes to the arrays that the game loads."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy.spatial import KDTree

from game.render import meshes as baked
from models.workshop.meshes import DETAIL, Mesh, joined_triangles
from models.workshop.skeleton import JOINTS, weight_table

DETAILS = 0.7, 0.45, 0.24, 0.12

Parts = Mapping[str, Sequence[Mesh]]


def body(build: Callable[[], Parts]) -> bytes:
    """Call `build` once for each level of detail, and return the body's `.npz` file."""
    levels = []
    for detail in DETAILS:
        before = DETAIL.set(detail)
        levels.append({name: _skinned(meshes) for name, meshes in build().items()})
        DETAIL.reset(before)
    return baked.bake(levels)


def arena(
    murals: Mapping[str, Sequence[Mesh]],
    pictures: Mapping[str, bytes],
    props: Sequence[Sequence[Mesh]],
) -> bytes:
    """Return the `.npz` file of an arena: the `murals` with their `pictures`, and the `props`.

    Each group of `props` is a mesh of its own, which the game skips when it is out of view.
    """
    parts = {name: list(map(_pictured, meshes)) for name, meshes in murals.items()}
    return baked.bake([parts | {"Props": list(map(_still, props))}], pictures)


def _skinned(meshes: Sequence[Mesh]) -> list[baked.Mesh]:
    surface = np.vstack(
        [
            np.c_[
                m.points, m.normals, m.colours, [baked.FINISHES[m.paint.material]] * len(m.points)
            ]
            for m in meshes
        ]
    )
    points = surface[:, :3]
    gaps, nearest = KDTree(points).query(points + np.vstack([m.to_uncut for m in meshes]))
    moved = np.concatenate([np.abs(m.to_uncut).max(axis=1) > 0 for m in meshes]) & (gaps < 1e-6)
    stand_ins = np.where(moved, nearest, np.arange(len(points)))
    triangles = joined_triangles(meshes)
    return list(baked.skinned(surface, weight_table(meshes), triangles, [*JOINTS], stand_ins))


def _pictured(mesh: Mesh) -> baked.Mesh:
    return baked.Mesh(np.c_[mesh.points, mesh.uv], mesh.triangles, layout=baked.PICTURED)


def _still(meshes: Sequence[Mesh]) -> baked.Mesh:
    rows = np.vstack([np.c_[mesh.points, mesh.normals, mesh.colours] for mesh in meshes])
    return baked.still(rows[:, :3], rows[:, 3:6], rows[:, 6:], joined_triangles(meshes))
