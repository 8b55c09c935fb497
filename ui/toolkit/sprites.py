"""The records that shaders/ui/sprite.vert draws, and the draw calls that show them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from struct import Struct

import numpy as np
from panda3d.core import ColorBlendAttrib, Geom, NodePath, Texture

from ui.toolkit.atlas import Cell
from ui.toolkit.fields import REACH
from ui.toolkit.geometry import CORNERS, make_geom
from ui.toolkit.instances import Instances, Records
from ui.toolkit.paint import CLEAR, PLAIN, Paint, premultiplied
from ui.toolkit.resources import load_shader

SOFT_EDGE = 2
SOLID = 1e4
"""The thickness of line that makes a box solid."""
STICKER, BOX, TINT = "sticker", "box", "tint"
_PLACE, _SHAPE, _PAINT = Struct("8f"), Struct("16f"), Struct("32f")
RECORD_BYTES = _PLACE.size + _SHAPE.size + _PAINT.size

Material = str | Texture
"""What a sprite is drawn with: the name of a shader, or a picture."""
Run = tuple[Material, bytes]
"""A material, and the records that one call can draw with it."""
_MATERIAL, _RECORDS = itemgetter(0), itemgetter(1)


def placement(
    centre: complex, turn: complex, alpha: float, mirrored: bool, slant: float, bleeds: bool
) -> bytes:
    """Pack the first part of a sprite's record, which says where and how it is placed.

    `box`, `stencil` or `plain` packs the rest.
    """
    way = -1 if mirrored else 1
    return _PLACE.pack(centre.real, centre.imag, turn.real, turn.imag, alpha, way, slant, bleeds)


@lru_cache(maxsize=512)
def box(
    width: float, height: float, paint: Paint, radius: float, share: float, line: float
) -> bytes:
    """Pack the shape and paint of a sprite's record, for a rounded box or its outline."""
    x, y, spread = width / 2, height / 2, paint.reach + SOFT_EDGE
    inward = line + spread + radius * (1 - math.sqrt(0.5))
    hole = (x - inward, y - inward) if min(x, y) > inward else (0, 0)
    end = width * share - x
    form = min(radius, x, y), end, line, 0
    shape = _SHAPE.pack(x + spread, y + spread, *hole, x, y, end + spread, 0, *form, x, y, 0, 0)
    return shape + _paint(paint)


@lru_cache(maxsize=512)
def stencil(cell: Cell, size: float, body_height: float, paint: Paint) -> bytes:
    """Pack the shape and paint of a sprite's record, for a word or an icon in the atlas."""
    pixels = size / cell.per_unit
    x, y = cell.width / 2 * pixels, cell.height / 2 * pixels
    unused = max(0, REACH * size - paint.reach - SOFT_EDGE)
    extent, body = (x - unused, y - unused, 0, 0), (x, body_height / 2, x, 0)
    texels = cell.x, cell.y, (cell.width - 1) / 2, (cell.height - 1) / 2
    return _SHAPE.pack(*extent, *body, 1 / pixels, REACH * size, 0, 1, *texels) + _paint(paint)


def plain(width: float, height: float, paint: Paint = PLAIN) -> bytes:
    """Pack the shape and paint of a sprite's record, for a hard-edged rectangle."""
    x, y = width / 2, height / 2
    return _SHAPE.pack(x, y, 0, 0, x, y, x, *[0] * 9) + _paint(paint)


def merged(runs: Iterable[Run]) -> Iterator[Run]:
    """Join neighbouring runs that share a material, so that one call draws them."""
    for material, alike in groupby(runs, _MATERIAL):
        yield material, b"".join(map(_RECORDS, alike))


class SpriteLayer:
    def __init__(self, root: NodePath, atlas: Texture) -> None:
        self._root, self._records = root, Records(root)
        self._calls: list[Instances] = []
        self._sizes: list[tuple[Material, int]] = []
        """The material of each draw call, and the bytes of its records."""
        self._materials: dict[Instances, Material] = {}
        root.set_shader_input("atlas", atlas)
        blend = ColorBlendAttrib
        root.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))

    def show(self, runs: Sequence[Run]) -> None:
        """Replace all the sprites on show with these runs. Later ones lie on top."""
        sizes = [
            (material, sum(map(len, map(_RECORDS, alike))))
            for material, alike in groupby(runs, _MATERIAL)
        ]
        if sizes != self._sizes:
            self._sizes = sizes
            self._arrange_calls()
        self._records.hold(b"".join(map(_RECORDS, runs)))

    def _arrange_calls(self) -> None:
        runs, first = self._sizes, 0
        while len(self._calls) > len(runs):
            del self._materials[self._calls[-1]]
            self._calls.pop().node.remove_node()
        self._calls += [Instances(_quad(), self._root) for _ in runs[len(self._calls) :]]
        for call, (material, size) in zip(self._calls, runs, strict=True):
            if self._materials.get(call) is not material:
                self._materials[call] = material
                shader = material if isinstance(material, str) else "picture"
                call.node.set_shader(load_shader("ui", "sprite", shader))
                if isinstance(material, Texture):
                    call.node.set_shader_input("picture", material)
            call.show(first, count := size // RECORD_BYTES)
            first += count


@lru_cache(maxsize=512)
def _paint(paint: Paint) -> bytes:
    # A shape with no outline fades at its edge into whatever is beneath it.
    ink = paint.ink_colour if paint.ink else paint.glow_colour if paint.glow else CLEAR
    colours = paint.fill, paint.fill_end or paint.fill, *paint.rim_colours, ink, paint.glow_colour
    return _PAINT.pack(
        *(channel for colour in colours for channel in premultiplied(colour)),
        *(paint.rim, paint.ink, paint.drop, paint.glow),
        *((1, 0) if paint.sideways else (0, -1)),
        *(paint.gloss, paint.dots),
    )


@cache
def _quad() -> Geom:
    vertices = [(x, y, inner) for x, y in CORNERS for inner in (0, 1)]
    triangles = np.add.outer(2 * np.arange(4), (0, 2, 1, 2, 3, 1)) % 8
    return make_geom({"vertex": 3}, vertices, triangles)
