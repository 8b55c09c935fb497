"""All the surfaces of a file, joined into one set of arrays, with their materials."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from attrs import evolve, frozen
from numpy.typing import NDArray

from game.animation.formats.container import numbers
from game.animation.formats.materials import FileMaterial
from game.animation.formats.surfaces import Surface
from game.animation.quaternions import Floats, cross, unit
from game.render.custom_art.textures import Pixels, decode_all, look_up, make_texture
from game.render.meshes import Material, Triangles

LUMINANCE = np.array([0.2126, 0.7152, 0.0722])

Chosen = NDArray[np.bool_]


@frozen(eq=False, slots=False)
class Model:
    """A file's triangles in one space. The first four arrays have a row for each vertex."""

    points: Floats
    normals: Floats
    colours: Floats
    """Red, green and blue in linear light, to be multiplied by the picture's."""
    uv: Floats
    triangles: Triangles
    slots: NDArray[np.int64]
    """Each triangle's place in `materials`."""
    materials: Sequence[FileMaterial]
    pictures: dict[bytes, Pixels]

    @classmethod
    def of(cls, surfaces: Sequence[Surface], moves: Sequence[Floats], most_pixels: int) -> "Model":
        """Join surfaces, each moved by one 4x4 matrix or by one for each of its vertices."""
        pairs = list(zip(surfaces, moves, strict=True))
        starts = np.cumsum([0, *(len(each.points) for each in surfaces)])
        triangles = [_drawn(*pair) + start for pair, start in zip(pairs, starts, strict=False)]
        return cls(
            numbers(np.vstack([moved(matrices, each.points) for each, matrices in pairs])),
            np.vstack([turned_normals(matrices, each.normals) for each, matrices in pairs]),
            np.vstack([each.colours[:, :3] for each in surfaces]),
            np.vstack([each.uv for each in surfaces]),
            np.vstack(triangles),
            np.repeat(range(len(surfaces)), [*map(len, triangles)]),
            [each.material for each in surfaces],
            decode_all({each.material.picture for each in surfaces}, most_pixels),
        )

    def only(self, chosen: Chosen) -> "Model":
        """Return the model with only the chosen triangles, and all its vertices."""
        return evolve(self, triangles=self.triangles[chosen], slots=self.slots[chosen])

    def texels(self, slots: NDArray[np.int64], uv: Floats) -> tuple[Floats, Chosen]:
        """Return the pictures' linear colours at these places, and whether each is cut out."""
        colours, clear = np.ones((len(uv), 3)), np.zeros(len(uv), bool)
        for slot, material in enumerate(self.materials):
            if material.picture:
                found = look_up(self.pictures[material.picture], material, uv[slots == slot])
                colours[slots == slot] = found[:, :3] ** 2.2
                clear[slots == slot] = found[:, 3] < _cutoff(material)
        return colours, clear

    def by_material(self, chosen: Chosen | None = None) -> Iterator[tuple[Material, Triangles]]:
        """Yield each material that the chosen triangles have, with those that have it."""
        for material, has_it in self._groups.items():
            if (wanted := has_it if chosen is None else has_it & chosen).any():
                yield material, self.triangles[wanted]

    @cached_property
    def _groups(self) -> dict[Material, Chosen]:
        """The triangles of each material. Those that differ only in colour are drawn together."""
        looks = [(each.picture, each.wraps, each.blocky) for each in self.materials]
        textures = {look: make_texture(self.pictures[look[0]], *look[1:]) for look in {*looks}}
        slots: dict[Material, list[int]] = {}
        for slot, (each, look) in enumerate(zip(self.materials, looks, strict=True)):
            drawn = Material(textures[look], _cutoff(each), each.two_sided)
            slots.setdefault(drawn, []).append(slot)
        return {material: np.isin(self.slots, its) for material, its in slots.items()}


def moved(matrices: Floats, points: Floats) -> Floats:
    """Return points moved by one 4x4 matrix, or each by its own."""
    return np.asarray(turned(matrices, points) + matrices[..., :3, 3])


def turned(matrices: Floats, vectors: Floats) -> Floats:
    """Return vectors turned and scaled by one 4x4 matrix, or each by its own."""
    return np.asarray(np.einsum("...ij,...j->...i", matrices[..., :3, :3], vectors))


def turned_normals(matrices: Floats, normals: Floats) -> Floats:
    """Return normals as they are once their surface has been moved by these matrices."""
    rows = matrices[..., :3, :3] / max(np.abs(matrices[..., :3, :3]).max(initial=0), 1e-300)
    cofactors = cross(np.roll(rows, -1, axis=-2), np.roll(rows, -2, axis=-2))
    return unit(turned(cofactors, normals) * np.sign(np.linalg.det(rows))[..., None])


def compacted(vertices: Floats, triangles: Triangles) -> tuple[Floats, Triangles]:
    """Return only the vertices that these triangles use, and the triangles renumbered to match."""
    used, corners = np.unique(triangles, return_inverse=True)
    return vertices[used].astype(np.float32), corners.reshape(-1, 3)


def _drawn(surface: Surface, matrices: Floats) -> Triangles:
    """Return a surface's triangles, facing outwards, without those that are wholly clear."""
    mirrored = len(surface.points) and np.median(np.linalg.det(matrices[..., :3, :3])) < 0
    seen = surface.colours[surface.triangles, 3].max(axis=1) >= surface.material.cutoff
    return surface.triangles[seen, :: -1 if mirrored else 1]


def _cutoff(material: FileMaterial) -> float:
    """Return the alpha below which a material's picture is cut out."""
    return material.cutoff / max(material.colour[3], 1e-3) if material.picture else 0
