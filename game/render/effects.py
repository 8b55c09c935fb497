"""What one eye shows besides the models: trails, sparks, stars, fire, waves and washes.

Each is a small record, from which shaders/world builds and animates its shapes.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from itertools import product
from struct import Struct

import numpy as np
from attrs import frozen
from panda3d.core import ColorBlendAttrib, Geom, NodePath, PTA_LVecBase4f, TransparencyAttrib

from game.animation.quaternions import Floats
from game.animation.strikes import TRAIL_POINTS
from game.render.cameras import ALL_CAMERAS, EyeCamera
from game.render.toon import EFFECTS_ORDER, WASH_ORDER, WAVES_ORDER
from rules.core.numbers import TICKS_PER_SECOND
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH
from ui.toolkit.geometry import attach, make_geom, quads
from ui.toolkit.instances import Instances, Records
from ui.toolkit.paint import Colour, premultiplied
from ui.toolkit.resources import load_shader

SPARK_TICKS = 16
SPARK, BIG_SPARK = 0.2, 0.26
ORANGE, YELLOW, ICE = (1.0, 0.56, 0.1), (1.0, 0.86, 0.2), (0.45, 0.8, 1.0)
GOLD = 1, 0.8, 0.4
DIZZY_STARS, SPARK_QUADS, WASH_CELLS = 5, 10, 10
_RECORD, _VIEW = Struct("12f"), Struct("16f")

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]


class Shape(IntEnum):
    """As in shaders/world/shapes.glsl."""

    FLAME, RIPPLE, STAR, GLINT, DOT, RAYS = range(6)


class Impact(IntEnum):
    """As in shaders/world/spark.vert."""

    THIN, BOLD, BLOCKED, TAKEN = range(4)


@frozen(eq=False)
class Spark:
    place: Floats
    thrower: int
    colour: Rgb
    size: float
    strength: float = 1
    """Less than 1 when impacts come so fast that full ones would strobe."""
    kind: Impact = Impact.THIN
    began: int = 0
    seed: int = 0


@frozen
class Wash:
    """A player's full-screen effects."""

    flash: Rgba = (0, 0, 0, 0)
    at_edges: float = 0
    """How much of the flash is moved out from the middle, from 0 to 1."""
    winded: float = 0
    vignette: float = 0
    shade: float = 0
    """How much darker the whole view is."""


NO_WASH = Wash()


class _Batch:
    def __init__(self, parent: NodePath, geom: Geom, shaders: tuple[str, str], order: int) -> None:
        self.added: list[bytes] = []
        self._instances = Instances(geom, parent)
        node = self._instances.node
        self._records = Records(node)
        node.set_shader(load_shader("world", *shaders))
        node.set_transparency(TransparencyAttrib.M_alpha)
        node.set_depth_write(False)
        node.set_bin("fixed", EFFECTS_ORDER + order)

    def flush(self) -> None:
        if self.added:
            self._records.hold(b"".join(self.added))
        self._instances.show(0, len(self.added))
        self.added.clear()


class Effects:
    """`begin`, add a frame's worth in that space, and `flush`."""

    def __init__(self, eye: EyeCamera) -> None:
        self._eye, self._root = eye, NodePath("effects")
        self._view = PTA_LVecBase4f.empty_array(4)
        self._root.set_shader_input("view", self._view)
        self._root.set_two_sided(True)
        self._root.hide(ALL_CAMERAS & ~eye.mask)
        self._trails = _Batch(self._root, quads(TRAIL_POINTS - 1), ("trail", "trail"), 0)
        self._sparks = _Batch(self._root, quads(SPARK_QUADS), ("spark", "mark"), 1)
        self._marks = _Batch(self._root, quads(1), ("mark", "mark"), 2)
        self._backdrops = _Batch(self._root, quads(1), ("mark", "mark"), -1)
        self._waves = attach(quads(1), self._root)
        self._waves.set_shader(load_shader("world", "waves"))
        self._waves.set_bin("fixed", WAVES_ORDER)
        self._wash = attach(_grid(WASH_CELLS), self._root)
        self._wash.set_shader(load_shader("world", "wash", "flat"))
        self._wash.set_depth_test(False)
        self._wash.set_bin("fixed", WASH_ORDER)
        blend = ColorBlendAttrib
        self._wash.set_attrib(
            blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha)
        )
        self._trail = np.zeros((TRAIL_POINTS + 1, 4), np.float32)
        self._clock, self._fever, self._tell = 0, 0.0, 0.0

    def begin(self, space: NodePath, clock: int) -> None:
        self._clock, self._fever, self._tell = clock, 0.0, 0.0
        if self._root.get_parent() != space:
            self._root.reparent_to(space)

    def trail(self, path: Floats, colour: Colour, strength: float) -> None:
        """A ribbon that widens and brightens towards the end of `path`."""
        self._trail[:-1, :3], self._trail[-1] = path, (*premultiplied(colour)[:3], strength)
        self._trails.added.append(self._trail.tobytes())

    def spark(self, spark: Spark, place: Floats, sweat: bool = True) -> None:
        vigour, style = 0.5 + 0.5 * spark.strength, (spark.began, spark.seed, spark.kind, sweat)
        record = _RECORD.pack(*place.tolist(), spark.size, *spark.colour, vigour, *style)
        self._sparks.added.append(record)

    def mark(
        self,
        shape: Shape,
        place: Floats,
        radius: float,
        paint: Rgba,
        turn: float = 0,
        behind: bool = False,
    ) -> None:
        """One that is `behind` lies beyond both fighters."""
        batch = self._backdrops if behind else self._marks
        batch.added.append(_RECORD.pack(*place.tolist(), radius, *paint, shape, turn, behind, 0))

    def glint(self, glove: Floats, strength: float, size: float = 1) -> None:
        """The tell. While it shows, rays and streaks fade, and a shield is smaller."""
        turn, strength = 2 * self._clock / TICKS_PER_SECOND, min(1, 2 * strength)
        self._tell = max(self._tell, strength)
        self.mark(Shape.GLINT, glove, 0.295 * size, (*YELLOW, strength), turn)

    def stars(self, halo: Floats, strength: float) -> None:
        angles = [self._clock / 20 + n * math.tau / DIZZY_STARS for n in range(DIZZY_STARS)]
        orbit = [(math.cos(angle), math.sin(angle)) for angle in angles] @ (halo[1:] - halo[0])
        for angle, place in zip(angles, halo[0] + 0.29 * orbit, strict=True):
            self.mark(Shape.STAR, place, 0.06 * strength, (*YELLOW, 1), angle)

    def rays(self, place: Floats, radius: float, strength: float) -> None:
        """Golden light behind a winner, or behind an opponent who stands open."""
        turn = 0.15 * self._clock / TICKS_PER_SECOND
        self.mark(Shape.RAYS, place, radius, (*GOLD, strength), turn, behind=True)

    def fever(self, gloves: Sequence[Floats], strength: float, behind: bool) -> None:
        """The fire goes `behind` the opponent whenever it could hide a tell."""
        self._fever = strength
        for glove, side in zip(gloves, (-1, 1), strict=True):
            self.mark(Shape.FLAME, glove, 0.27, (1, 1, 1, strength), side, behind)

    def aura(self, gloves: Sequence[Floats], strength: float) -> None:
        """Blue rings that close in on a newcomer's gloves."""
        for glove, lag in product(gloves, (1, 0.6)):
            paint = *ICE, min(1, 3 * strength)
            self.mark(Shape.RIPPLE, glove, 0.14 + 0.12 * strength * lag, paint)

    def flush(self, wash: Wash = NO_WASH, precompile: bool = False) -> None:
        """`precompile` draws everything invisibly, so that the driver compiles it now."""
        for batch in (self._backdrops, self._trails, self._sparks, self._marks):
            if precompile and not batch.added:
                batch.added.append(bytes(self._trail.nbytes))
            batch.flush()
        self._waves.show() if self._fever or precompile else self._waves.hide()
        washed = wash.flash[3] or wash.winded or wash.vignette or wash.shade
        self._wash.show() if washed or precompile else self._wash.hide()
        width, height, offset = self._eye.film
        halves = 2 if width >= WIDTH and not offset else 1
        self._view.set_data(
            _VIEW.pack(
                *(self._clock, self._fever, wash.winded, wash.vignette, *wash.flash),
                *(wash.at_edges, halves, self._tell, wash.shade),
                *(width / WIDTH, height / HEIGHT / 2, offset / HALF, 0),
            )
        )


def _grid(cells: int) -> Geom:
    steps = np.linspace(-1, 1, cells + 1)
    corners = np.arange((cells + 1) * cells).reshape(cells, -1)[:, :-1, None]
    triangles = corners + np.array([0, 1, cells + 2, 0, cells + 2, cells + 1])
    return make_geom({"vertex": 3}, [(x, y, 0) for y in steps for x in steps], triangles)
