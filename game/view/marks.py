"""Flat shapes in the ring, redrawn every frame: sparks, stars, trails and shadows."""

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
    TransparencyAttrib,
)

from game.animation.quaternions import Floats
from ui.resources import load_shader

MOST_QUADS = 256
CORNERS = np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1)])


class Marks:
    """Quads that all show `shaders/SHAPE.frag`. Add them, then flush to replace the last lot."""

    def __init__(self, shape: str, parent: NodePath) -> None:
        columns = GeomVertexArrayFormat()
        columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
        columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
        columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
        vertices = GeomVertexData(shape, GeomVertexFormat.register_format(columns), Geom.UH_stream)
        vertices.set_num_rows(4 * MOST_QUADS)
        triangles = GeomTriangles(Geom.UH_static)
        for first in range(0, 4 * MOST_QUADS, 4):
            triangles.add_vertices(first, first + 1, first + 2)
            triangles.add_vertices(first, first + 2, first + 3)
        geom = Geom(vertices)
        geom.add_primitive(triangles)
        self._node = GeomNode(shape)
        self._node.add_geom(geom)
        self._node.set_bounds(OmniBoundingVolume())
        self._node.set_final(True)

        self.root = parent.attach_new_node(self._node)
        self.root.set_shader(load_shader("mark", shape))
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self._quads = np.zeros((MOST_QUADS, 4, 9), np.float32)
        self._quads[..., 3:5] = CORNERS
        self._added = self._showing = 0

    def add(self, corners: Floats, paint: ArrayLike) -> None:
        """`paint` is one RGBA, or one for each corner."""
        if self._added < MOST_QUADS:
            self._quads[self._added, :, :3] = corners
            self._quads[self._added, :, 5:] = paint
            self._added += 1

    def add_square(
        self, centre: Floats, plane: Floats, radius: float, paint: ArrayLike, turn: float = 0
    ) -> None:
        """`plane` holds the square's right and up, before it is turned by radians."""
        spin = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])
        self.add(centre + radius * CORNERS @ spin @ plane, paint)

    def flush(self) -> None:
        if self._added or self._showing:
            self._quads[self._added :, :, :3] = 0
            rows = self._node.modify_geom(0).modify_vertex_data().modify_array_handle(0)
            rows.copy_data_from(self._quads.tobytes())
        self._added, self._showing = 0, self._added
