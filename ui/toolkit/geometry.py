"""Building Panda3D meshes from arrays, and putting them in a scene."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
)

CORNERS = np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1)])


def make_geom(columns: Mapping[str, int], vertices: ArrayLike, triangles: ArrayLike) -> Geom:
    """Build a Panda3D mesh from rows of vertex data and triples of vertex indices.

    `columns` gives the name and number of floats of each field in a row, in order.
    """
    layout = GeomVertexArrayFormat()
    for name, width in columns.items():
        contents: Any = {"vertex": Geom.C_point, "color": Geom.C_color}.get(name, Geom.C_other)
        layout.add_column(name, width, Geom.NT_float32, contents)
    data = GeomVertexData("mesh", GeomVertexFormat.register_format(layout), Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.asarray(vertices, np.float32).tobytes())
    corners = GeomTriangles(Geom.UH_static)
    corners.set_index_type(Geom.NT_uint32)
    indices = np.asarray(triangles, np.uint32).tobytes()
    corners.modify_vertices().modify_handle().copy_data_from(indices)
    geom = Geom(data)
    geom.add_primitive(corners)
    return geom


def quads(count: int) -> Geom:
    """Build a mesh of `count` squares, for a shader to place.

    Each vertex has its corner, -1 or 1, in x and y, and the number of its square in z.
    """
    vertices = [(x, y, number) for number in range(count) for x, y in CORNERS]
    return make_geom(
        {"vertex": 3}, vertices, np.add.outer(4 * np.arange(count), (0, 1, 2, 0, 2, 3))
    )


def attach(geom: Geom, parent: NodePath, culled: bool = False) -> NodePath:
    """Put a mesh in a new node under `parent`, and return that node.

    Unless `culled`, it is drawn even when its bounds are out of view, since a shader may move it.
    """
    node = GeomNode("mesh")
    node.add_geom(geom)
    if not culled:
        node.set_bounds(OmniBoundingVolume())
        node.set_final(True)
    return parent.attach_new_node(node)
