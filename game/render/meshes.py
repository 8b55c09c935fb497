"""Models as arrays that are ready for the graphics card, and the files that they are baked into."""

import io
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from attrs import Factory, frozen
from numpy.typing import NDArray
from panda3d.core import Geom, NodePath, PNMImage, StringStream, Texture

from game.animation.clip_files import MODELS
from game.animation.quaternions import Floats, unit
from game.render.packing import pack, unpack
from ui.toolkit.geometry import make_geom
from ui.toolkit.resources import load_shader

FINISHES = {"plain": 0, "trim": 0.125, "team": 0.5, "glove": 1}
FINISHES |= {"skin": -1, "keyline": -2, "hair": -3, "eyes": -4, "vest": -5, "shorts": -6}
"""The alpha of a vertex's colour for each kind of surface, for shaders/world/toon_vertex.glsl."""
RIGID_BONES = ("head", "hand.L", "hand.R")
BENDING = -1
SKINNED = {"vertex": 3, "normal": 3, "color": 4, "bones": 3, "weights": 3}
PAINTED, PICTURED = {"vertex": 3, "color": 4}, {"vertex": 3, "texcoord": 2}
TEXTURED = {"vertex": 3, "normal": 3, "color": 4, "texcoord": 2, "bones": 4, "weights": 4}
SCENERY = {"vertex": 3, "color": 3, "texcoord": 2}
"""The layouts of an artist's character and of an artist's arena."""
_LAYOUTS = {sum(each.values()): each for each in (SKINNED, PAINTED, PICTURED)}
_BONES, _WEIGHTS = 10, 13
"""The first columns of these fields in `SKINNED`."""
_BITS = {16: np.repeat((12, 7, 10, 0, 8), (3, 3, 4, 3, 3)), 7: [10] * 7, 5: [10] * 3 + [13] * 2}
_GRAINS = {width: 0.5 ** np.array(bits, "f4") for width, bits in _BITS.items()}
"""What each column of a baked mesh is rounded to, by the width of its layout."""
_LINE_WIDTH, _INK = 0.01, (0.106, 0.071, 0.2, 1)

Triangles = NDArray[np.signedinteger[Any]]
NO_TRIANGLES: Triangles = np.zeros((0, 3), np.int64)


@frozen
class Material:
    """An artist's material. Its texture multiplies the vertices' colours."""

    texture: Texture
    cutoff: float = 0
    """The texture's alpha below which nothing is drawn."""
    two_sided: bool = False

    def apply(self, node: NodePath, shader: str) -> None:
        """Give a node this material, with a shader that includes shaders/world/material.glsl."""
        node.set_shader(load_shader("world", shader, shader + "_cut_out" * (self.cutoff > 0)))
        node.set_texture(self.texture)
        node.set_shader_input("cutoff", float(self.cutoff))
        if self.two_sided:
            node.set_two_sided(True)


@frozen(eq=False, slots=False)
class Mesh:
    """A surface of triangles, held as arrays."""

    vertices: Floats
    """A row for each vertex, with the columns of `layout`."""
    triangles: Triangles
    bone: int = BENDING
    """The one bone that moves the whole mesh, or `BENDING`, which costs three times as much."""
    outline: Triangles = Factory(lambda self: self.triangles, takes_self=True)
    """The triangles for the outline: the same surface, without the cuts between its colours."""
    layout: Mapping[str, int] = SKINNED
    material: Material | None = None

    @cached_property
    def geom(self) -> Geom:
        """The mesh as Panda3D geometry."""
        return make_geom(self.layout, self.vertices, self.triangles)

    @cached_property
    def outline_geom(self) -> Geom:
        """The Panda3D geometry from which the mesh's outline is drawn."""
        if self.outline is self.triangles:
            return self.geom
        used, renumbered = np.unique(self.outline, return_inverse=True)
        return make_geom(self.layout, self.vertices[used], renumbered.reshape(-1, 3))


Parts = Mapping[str, Sequence[Mesh]]


def skinned(
    surface: Floats,
    weights: Floats,
    triangles: Triangles,
    bones: Sequence[str],
    stand_ins: Triangles | None = None,
) -> Iterator[Mesh]:
    """Split a skinned surface into meshes: one for each rigid bone, and one for what bends.

    `surface` has the points, normals and colours, and `weights` a column for each of `bones`.
    `stand_ins` says which point takes the place of each in the outline.
    """
    heaviest = np.argsort(-weights, axis=1, kind="stable")[:, :3]
    shares = np.take_along_axis(weights, heaviest, axis=1)
    shares = shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)
    vertices = np.hstack([surface, heaviest, shares])
    rigid = np.isin(heaviest[:, 0], [*map(bones.index, RIGID_BONES)]) & (shares[:, 0] > 0.999)
    corners = np.where(rigid, heaviest[:, 0], BENDING)[triangles]
    riders = np.where((corners == corners[:, :1]).all(axis=1), corners[:, 0], BENDING)
    for bone in np.unique(riders).tolist():
        used, renumbered = np.unique(triangles[riders == bone], return_inverse=True)
        own = outline = renumbered.reshape(-1, 3)
        if stand_ins is not None:
            wanted = stand_ins[used]
            outline = np.searchsorted(used, np.where(np.isin(wanted, used), wanted, used))[own]
            corners_at = surface[used, :3][outline]
            outline = outline[
                (corners_at != np.roll(corners_at, 1, axis=1)).any(axis=2).all(axis=1)
            ]
        yield Mesh(vertices[used], own, bone, outline)


def unsaturated(colours: Floats) -> Floats:
    """Return colours with saturated reds toned down, for baking into a model.

    shaders/safe_red.glsl does the same to figures and effects.
    """
    red, others = colours[..., :1], colours[..., 1:] ** 2
    lacking = np.maximum(0, 0.37 * red**2 - others.sum(axis=-1, keepdims=True))
    return np.concatenate([red, np.sqrt(others + lacking * (0.3, 0.7))], axis=-1)


def still(points: Floats, normals: Floats, colours: Floats, triangles: Triangles) -> Mesh:
    """Build a mesh of scenery, with the toon light and outline baked in. `colours` are linear."""
    normals = unit(normals)
    key = np.clip(4 * (0.78 * np.abs(normals[:, 1:2]) + 0.62 * normals[:, 2:] - 0.3), 0, 1)
    lit = colours ** (1 / 2.2) * (np.array([0.71, 0.64, 0.775]) + key * (0.29, 0.35, 0.22))
    faces = np.column_stack([points, unsaturated(lit), np.ones(len(points))])
    hull = np.column_stack([points + normals * _LINE_WIDTH, np.tile(_INK, (len(points), 1))])
    both_ways = np.vstack([triangles, triangles[:, ::-1] + len(points)])
    return Mesh(np.vstack([faces, hull]), both_ways, layout=PAINTED)


def bake(levels: Sequence[Parts], pictures: Mapping[str, bytes] = {}) -> bytes:
    """Return the bytes of a model's `.npz` file, holding its levels of detail and its JPEGs."""
    arrays: dict[str, Any] = {n: np.frombuffer(jpeg, np.uint8) for n, jpeg in pictures.items()}
    for level, parts in enumerate(levels):
        meshes = [(name, mesh) for name, meshes in parts.items() for mesh in meshes]
        arrays[f"{level} parts"] = [name for name, _ in meshes]
        arrays[f"{level} sizes"] = [
            (*m.vertices.shape, m.triangles.size, m.outline.size, m.bone) for _, m in meshes
        ]
        arrays[f"{level} vertices"] = pack(np.hstack([_in_grains(m).T.ravel() for _, m in meshes]))
        corners = [each for _, m in meshes for each in (m.triangles, m.outline)]
        arrays[f"{level} corners"] = pack(np.vstack(corners).ravel())
    np.savez_compressed(file := io.BytesIO(), **arrays)
    return file.getvalue()


def _in_grains(mesh: Mesh) -> Floats:
    rows: Floats = np.round(mesh.vertices / _GRAINS[mesh.vertices.shape[1]])
    if mesh.layout is SKINNED:
        # Weights that no longer added up to 1 would pull a vertex towards the floor.
        rows[:, _WEIGHTS] = 1 / _GRAINS[rows.shape[1]][_WEIGHTS] - rows[:, _WEIGHTS + 1 :].sum(
            axis=1
        )
    return rows[:, : _stored_columns(rows.shape[1], mesh.bone)]


def _stored_columns(columns: int, bone: int) -> int:
    """Return how many of a mesh's columns are baked. A rigid mesh needs no bones or weights."""
    return columns if bone == BENDING else _BONES


@cache
def load_parts(model: str, level: int = 0) -> Parts:
    """Load a shipped model's meshes by part name, at a level of detail where 0 is the finest."""
    file, parts = _baked(model), dict[str, list[Mesh]]()
    vertices, corners = unpack(file[f"{level} vertices"]), unpack(file[f"{level} corners"])
    for name, sizes in zip(file[f"{level} parts"], file[f"{level} sizes"].tolist(), strict=True):
        rows, columns, count, outline_count, bone = sizes
        stored = _stored_columns(columns, bone)
        own, vertices = vertices[: rows * stored], vertices[rows * stored :]
        both, corners = corners[: count + outline_count], corners[count + outline_count :]
        triangles, outline = both[:count], both[count:]
        table = np.zeros((rows, columns), "f4")
        table[:, :stored] = own.reshape(stored, rows).T
        table *= _GRAINS[columns]
        if stored < columns:
            table[:, _BONES], table[:, _WEIGHTS] = bone, 1
        mesh = Mesh(
            table, triangles.reshape(-1, 3), bone, outline.reshape(-1, 3), _LAYOUTS[columns]
        )
        parts.setdefault(str(name), []).append(mesh)
    return parts


def load_picture(model: str, name: str) -> Texture:
    """Load one of the pictures in a shipped model's file as a texture."""
    image, picture = PNMImage(), Texture(name)
    image.read(StringStream(_baked(model)[name].tobytes()), "picture.jpg")
    picture.load(image)
    # Software renderers sample a clamped picture with no mipmaps several times as fast.
    picture.minfilter = Texture.FT_linear
    picture.wrap_u = picture.wrap_v = Texture.WM_clamp
    return picture


@cache
def _baked(model: str) -> Any:
    """Return a model's file, kept whole so that a change of quality in a match reads nothing."""
    return np.load(io.BytesIO((MODELS / f"{model}.npz").read_bytes()))
