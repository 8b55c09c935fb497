"""The workshop's bodies and motions, as the files that artists open."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from attrs import evolve

from game.animation.formats.scene import TO_Z_UP
from game.animation.poses import Clip, Skeleton
from game.animation.takes import ClipWriter
from game.render.boxer_model import Appearance
from models.workshop.meshes import Mesh, joined_triangles
from models.workshop.paints import Material, Paint
from models.workshop.posing import Motion
from models.workshop.skeleton import JOINTS, place_of, weight_table

# What an editor shows. The game puts in each player's own colour.
PREVIEW_TEAM = Paint("#4F9AFC")
_DYES = Appearance.of("male", 2, {}).dyes
_PREVIEW_DYES = {
    Material.SKIN: _DYES.skin,
    Material.KEYLINE: _DYES.skin,
    Material.HAIR: _DYES.hair,
    Material.EYES: _DYES.eyes,
    Material.VEST: _DYES.vest,
}
SKELETON = Skeleton(
    list(JOINTS),
    [list(JOINTS).index(joint.parent or "root") for joint in JOINTS.values()],
    np.array([*map(place_of, JOINTS)]),
)


def clip_of(motion: Motion) -> Clip:
    """Convert a solved motion into the game's clip of poses."""
    turns = np.stack([motion.turns[joint].as_quat(scalar_first=True) for joint in JOINTS], axis=1)
    offsets = np.tile(SKELETON.t_offsets, (len(turns), 1, 1))
    offsets[:, SKELETON.index("hips")] = motion.hips
    return Clip(turns, offsets, frozenset(JOINTS) - {"root"})


def _dyed(mesh: Mesh) -> Mesh:
    """Return the mesh in a paint that needs no dye from the game."""
    paint = mesh.paint
    if paint.material is Material.SHORTS:
        paint = Paint(paint.colour, Material.TEAM)
    elif dye := _PREVIEW_DYES.get(paint.material):
        paint = Paint(paint.shaded(str(dye)).colour)
    return evolve(mesh, paint=paint)


class Mannequin(ClipWriter):
    """A writer of `.glb` files that hold a skinned body as well as its clips."""

    def __init__(self) -> None:
        super().__init__(SKELETON)
        self._materials: dict[Material, int] = {}

    def add_part(self, name: str, meshes: Sequence[Mesh]) -> None:
        """Add the meshes to the file as one named part, skinned to the skeleton."""
        by_material: dict[Material, list[Mesh]] = {}
        for mesh in map(_dyed, meshes):
            by_material.setdefault(mesh.paint.material, []).append(mesh)
        primitives = [self._skinned(group) for group in by_material.values()]
        number = self.add("meshes", {"name": name, "primitives": primitives})
        self.node(self.armature, name=name, mesh=number, skin=0)

    def _skinned(self, meshes: Sequence[Mesh]) -> dict[str, Any]:
        colours, table = np.vstack([mesh.colours for mesh in meshes]), weight_table(meshes)
        joints = np.argsort(-table, axis=1, kind="stable")[:, :4]
        weights = np.take_along_axis(table, joints, axis=1)
        attributes = {
            "POSITION": np.vstack([mesh.points for mesh in meshes]) @ TO_Z_UP[:3, :3],
            "NORMAL": np.vstack([mesh.normals for mesh in meshes]) @ TO_Z_UP[:3, :3],
            "COLOR_0": np.column_stack([colours, np.ones(len(colours))]),
            "JOINTS_0": np.where(weights > 0, joints, 0),
            "WEIGHTS_0": weights / weights.sum(axis=1, keepdims=True),
        }
        finish = self._finish(meshes[0].paint.material)
        return self.primitive(attributes, joined_triangles(meshes), finish)

    def _finish(self, material: Material) -> int:
        if material not in self._materials:
            tinted = material in (Material.TEAM, Material.GLOVE)
            self._materials[material] = self.material(
                material,
                PREVIEW_TEAM.linear.tolist() if tinted else (1, 1, 1),
                roughnessFactor=0.3 if material is Material.GLOVE else 1,
            )
        return self._materials[material]
