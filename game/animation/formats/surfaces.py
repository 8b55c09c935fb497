"""The meshes of a glTF file, as lists of triangles."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count, takewhile
from typing import Any

import numpy as np
from attrs import Factory, frozen
from numpy.typing import NDArray

from game.animation.formats.container import Container, numbers, reading
from game.animation.formats.materials import FileMaterial, laid_on, read_material
from game.animation.formats.scene import Scene
from game.animation.quaternions import Floats, cross, unit

LIST, STRIP, FAN = 4, 5, 6
MOST_PRIMITIVES, MOST_VERTICES, MOST_TARGETS = 2000, 5_000_000, 300


@frozen(eq=False)
class Surface:
    """A part of a mesh that has one material. Each array but `triangles` has a row per vertex."""

    node: int
    material: FileMaterial
    points: Floats
    normals: Floats
    colours: Floats
    """The vertices' colours and alphas in linear light, times the material's."""
    triangles: NDArray[np.int64]
    uv: Floats
    """The texture coordinates, measured from the picture's top left."""
    morphed: Callable[[Mapping[int, float]], Floats]
    """A function from the weights of some morph targets, by number, to how far each point moves."""
    skin: int | None = None
    joints: NDArray[np.int64] = Factory(lambda: np.zeros((0, 0), np.int64))
    """The joints that move each vertex, as indices into the skin's list."""
    weights: Floats = Factory(lambda: np.zeros((0, 0)))


def surfaces(scene: Scene, most_triangles: int) -> list[Surface]:
    """Return every surface that the scene shows.

    Raise `ValueError` if there is none, or too much.
    """
    with reading("meshes"):
        header = scene.file.header
        shown = header["scenes"][header.get("scene", 0)]["nodes"] if "scenes" in header else ()
        primitives = [
            (number, primitive)
            for number, node in enumerate(scene.nodes)
            if "mesh" in node and (not shown or list(scene.lineage(number))[-1] in shown)
            for primitive in header["meshes"][node["mesh"]]["primitives"]
            if primitive.get("mode", LIST) >= LIST and "POSITION" in primitive["attributes"]
        ]
        if (total := sum(_triangle_count(header, each) for _, each in primitives)) > most_triangles:
            raise ValueError(f"{total} triangles, and the limit is {most_triangles}")
        counts = [header["accessors"][p["attributes"]["POSITION"]]["count"] for _, p in primitives]
        if len(counts) > MOST_PRIMITIVES or sum(counts) > MOST_VERTICES:
            raise ValueError(f"more than {MOST_PRIMITIVES} of them, or {MOST_VERTICES} vertices")
        if not total:
            raise ValueError("there is none")
        return [_surface(scene, *each) for each in primitives]


def _triangle_count(header: Any, primitive: Any) -> int:
    corners = header["accessors"][primitive.get("indices", primitive["attributes"]["POSITION"])]
    listed = primitive.get("mode", LIST) == LIST
    return max(0, int(corners["count"] // 3 if listed else corners["count"] - 2))


def _surface(scene: Scene, node: int, primitive: Any) -> Surface:
    file, attributes = scene.file, primitive["attributes"]
    points = file.rows(attributes["POSITION"])
    order = file.rows(primitive["indices"]) if "indices" in primitive else np.arange(len(points))
    triangles = _triangles(order.ravel().astype(np.int64), primitive.get("mode", LIST))
    used, corners = np.unique(triangles, return_inverse=True)
    points, triangles = points[used].reshape(len(used), 3), corners.reshape(-1, 3)

    def column(name: str, width: int, missing: float = 0) -> Floats:
        if name not in attributes:
            return np.full((len(used), width), missing, float)
        return file.rows(attributes[name])[used, :width].reshape(len(used), width)

    def influences(kind: str) -> Iterator[Floats]:
        names = (f"{kind}_{number}" for number in count())
        return (column(name, 4) for name in takewhile(attributes.__contains__, names))

    material, laid = read_material(file, primitive)
    attribute, matrix, offset = laid_on(laid)
    uv = column(attribute, 2) @ matrix + offset
    colours = np.ones((len(used), 4))
    if "COLOR_0" in attributes:
        given = file.rows(attributes["COLOR_0"])[used]
        colours[:, : given.shape[1]] = given.clip(0, 1)
    morphed = partial(_morphed, file, primitive.get("targets", ()), used)
    mesh = file.header["meshes"][scene.nodes[node]["mesh"]]
    usual = scene.nodes[node].get("weights") or mesh.get("weights", ())
    points = points + morphed(dict(enumerate(numbers(usual)[:MOST_TARGETS])))
    normals = column("NORMAL", 3) if "NORMAL" in attributes else smooth_normals(points, triangles)
    plain = node, material, points, normals, colours * material.colour, triangles, uv, morphed
    if "skin" not in scene.nodes[node] or "JOINTS_0" not in attributes:
        return Surface(*plain)
    joints, weights = (np.hstack([*influences(kind)]) for kind in ("JOINTS", "WEIGHTS"))
    return Surface(*plain, scene.nodes[node]["skin"], joints.astype(np.int64), weights)


def smooth_normals(points: Floats, triangles: NDArray[np.int64]) -> Floats:
    """Return a smooth normal for each vertex. Vertices in the same place get the same one."""
    first, second, third = points[triangles].swapaxes(0, 1)
    grain = max(np.ptp(points), 1e-9) / 1e5 if len(points) else 1
    places = np.unique((points / grain).round(), axis=0, return_inverse=True)[1].ravel()
    sums = np.zeros_like(points)
    np.add.at(sums, places[triangles], cross(second - first, third - first)[:, None])
    return unit(sums[places] / grain**2)


def _triangles(order: NDArray[np.int64], mode: int) -> NDArray[np.int64]:
    if mode == LIST:
        return order[: len(order) // 3 * 3].reshape(-1, 3)
    n = np.arange(len(order) - 2)
    corners = (0 * n, n + 1, n + 2) if mode == FAN else (n, n + 1 + n % 2, n + 2 - n % 2)
    return order[np.column_stack(corners)]


def _morphed(
    file: Container, targets: Any, used: NDArray[np.int64], weights: Mapping[int, float]
) -> Floats:
    moves = np.zeros((len(used), 3))
    for number, weight in weights.items():
        if weight and number in range(len(targets)) and "POSITION" in targets[number]:
            moves += weight * file.rows(targets[number]["POSITION"])[used]
    return moves
