"""What one eye shows besides the models: trails, sparks, stars, fire, waves and washes.

Each is a small record, from which shaders/world builds and animates its shapes.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from itertools import product
from struct import Struct

import numpy as np
from attrs import evolve, frozen
from panda3d.core import (
    ColorBlendAttrib,
    Geom,
    NodePath,
    PTA_LVecBase4f,
    Shader,
    TransparencyAttrib,
)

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
YELLOW, GOLD, ICE = (1.0, 0.86, 0.2), (1, 0.8, 0.4), (0.45, 0.8, 1.0)
CORAL, RED = (1.0, 0.46, 0.22), (1.0, 0.24, 0.24)
BLUE, GREY = (0.1, 0.62, 1.0), (0.66, 0.66, 0.68)
"""These four are an impact's colours, for one who lands a punch, is hit, blocks, and is blocked."""
DIZZY_STARS, WASH_CELLS = 5, 10
SPARK_QUADS, BURST_QUADS, RAY_QUADS, STREAK_QUADS = 9, 12, 48, 52
_RECORD, _VIEW = Struct("12f"), Struct("16f")

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]


class Shape(IntEnum):
    """The flat shapes that `Effects.mark` draws, numbered as in shaders/world/shapes.glsl."""

    RIPPLE, STAR, DOT = range(3)


class Impact(IntEnum):
    """The styles in which a spark is drawn, numbered as in shaders/world/impact.glsl."""

    THIN, BOLD, TAKEN, BLOCKED, STOPPED = range(5)


@frozen(eq=False)
class Spark:
    """The burst that is drawn where a punch lands or is blocked."""

    place: Floats
    thrower: int
    colour: Rgb
    size: float
    strength: float = 1
    """The burst's strength: under 1 when impacts come so fast that full ones would strobe."""
    kind: Impact = Impact.THIN
    began: int = 0
    seed: int = 0

    def as_seen(self, thrown: bool, own_eye: bool) -> "Spark":
        """Return the spark that a fighter sees, whose own punch it is if `thrown`."""
        if self.kind is Impact.BLOCKED:
            return evolve(self, colour=GREY, kind=Impact.STOPPED) if thrown else self
        # A burst behind the attacker would say that the attacker was hit.
        return evolve(self, colour=RED, kind=Impact.TAKEN) if own_eye and not thrown else self


@frozen
class Wash:
    """The effects that cover one player's whole view, such as a flash."""

    flash: Rgba = (0, 0, 0, 0)
    at_edges: float = 0
    """How much of the flash is moved out from the middle, from 0 to 1."""
    winded: float = 0
    vignette: float = 0


NO_WASH = Wash()


class _Batch:
    def __init__(self, parent: NodePath, geom: Geom, shader: Shader, order: int) -> None:
        self.added: list[bytes] = []
        self.shown = 0
        self._instances = Instances(geom, parent)
        node = self._instances.node
        self._records = Records(node)
        node.set_shader(shader)
        node.set_transparency(TransparencyAttrib.M_alpha)
        node.set_depth_write(False)
        node.set_bin("fixed", EFFECTS_ORDER + order)

    def add(self, place: Floats, size: float, paint: Rgba, *style: float) -> None:
        """Queue one effect's record, laid out as shaders/world/effect.glsl reads it."""
        unused = [0] * (4 - len(style))
        self.added.append(_RECORD.pack(*place.tolist(), size, *paint, *style, *unused))

    def flush(self) -> None:
        if self.added:
            self._records.hold(b"".join(self.added))
        self.shown = len(self.added)
        self._instances.show(0, self.shown)
        self.added.clear()


class Effects:
    """The effects that one camera sees. Each frame, call `begin`, add the effects, and `flush`."""

    def __init__(self, eye: EyeCamera) -> None:
        self._eye, self._root = eye, NodePath("effects")
        self._view = PTA_LVecBase4f.empty_array(4)
        self._root.set_shader_input("view", self._view)
        self._root.set_two_sided(True)
        self._root.hide(ALL_CAMERAS & ~eye.mask)
        self._batches: list[_Batch] = []
        # In the order of drawing.
        self._rays = self._batch(RAY_QUADS, "rays", "beam")
        self._streaks = self._batch(STREAK_QUADS, "streaks", "beam")
        self._trails = self._batch(TRAIL_POINTS - 1, "trail")
        self._bursts = self._batch(BURST_QUADS, "burst")
        self._flames = self._batch(1, "flame")
        self._sparks = self._batch(SPARK_QUADS, "spark", "mark")
        self._marks = self._batch(1, "mark")
        self._glints = self._batch(1, "glint")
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
        """Start a frame's effects, with positions in the node `space`, at the tick `clock`."""
        self._clock, self._fever, self._tell = clock, 0.0, 0.0
        if self._root.get_parent() != space:
            self._root.reparent_to(space)

    def trail(self, path: Floats, colour: Colour, strength: float) -> None:
        """Add a glove's trail: a ribbon that widens and brightens towards the end of `path`."""
        self._trail[:-1, :3], self._trail[-1] = path, (*premultiplied(colour)[:3], strength)
        self._trails.added.append(self._trail.tobytes())

    def spark(self, spark: Spark, place: Floats, sweat: bool = True) -> None:
        """Add an impact's burst and flying stars at `place`, with drops of sweat if `sweat`."""
        vigour, style = 0.5 + 0.5 * spark.strength, (spark.began, spark.seed, spark.kind, sweat)
        behind = self._bursts if spark.kind in (Impact.THIN, Impact.BOLD) else self._streaks
        for batch in (self._sparks,) if spark.kind is Impact.STOPPED else (behind, self._sparks):
            batch.add(place, spark.size, (*spark.colour, vigour), *style)

    def mark(
        self, shape: Shape, place: Floats, radius: float, paint: Rgba, turn: float = 0
    ) -> None:
        """Add one flat shape at `place`, in the colour `paint`, rotated by `turn` radians."""
        self._marks.add(place, radius, paint, shape, turn)

    def glint(
        self, glove: Floats, strength: float, size: float = 1, in_front: bool = False
    ) -> None:
        """Add the glint that warns of a punch, at the position of the glove that is winding up.

        While it shows, rays and streaks fade, and a block's shield soon goes. With `in_front`,
        not even the viewer's double guard hides it.
        """
        turn, strength = 2 * self._clock / TICKS_PER_SECOND, min(1, 2 * strength)
        self._tell = max(self._tell, strength)
        self._glints.add(glove, 0.295 * size, (*YELLOW, strength), turn, in_front)

    def stars(self, halo: Floats, strength: float) -> None:
        """Add dizzy stars that circle over a head. `halo` is from `Skeleton.halo`."""
        angles = [self._clock / 20 + n * math.tau / DIZZY_STARS for n in range(DIZZY_STARS)]
        orbit = [(math.cos(angle), math.sin(angle)) for angle in angles] @ (halo[1:] - halo[0])
        for angle, place in zip(angles, halo[0] + 0.29 * orbit, strict=True):
            self.mark(Shape.STAR, place, 0.06 * strength, (*YELLOW, 1), angle)

    def rays(self, place: Floats, radius: float, strength: float) -> None:
        """Add rays of golden light, as shown behind a winner or an opponent who stands open."""
        turn = 0.15 * self._clock / TICKS_PER_SECOND
        self._rays.add(place, radius, (*GOLD, strength), turn)

    def fever(self, gloves: Sequence[Floats], strength: float, behind: bool) -> None:
        """Add Fever's waves, and its fire at the positions of the left and right gloves.

        With `behind`, the fire is drawn behind the opponent, so that it cannot hide a wind-up.
        """
        self._fever = strength
        for glove, side in zip(gloves, (-1, 1), strict=True):
            self._flames.add(glove, 0.27, (1, 1, 1, strength), behind, side)

    def aura(self, gloves: Sequence[Floats], strength: float) -> None:
        """Add blue rings round the gloves of a player who joins. They shrink with `strength`."""
        for glove, lag in product(gloves, (1, 0.6)):
            paint = *ICE, min(1, 3 * strength)
            self.mark(Shape.RIPPLE, glove, 0.14 + 0.12 * strength * lag, paint)

    def flush(self, wash: Wash = NO_WASH, precompile: bool = False) -> None:
        """Finish the frame: show the effects added since `begin`, with `wash` over the view.

        `precompile` also draws every unused effect invisibly, so that the driver compiles it now.
        """
        for batch in self._batches:
            if precompile and not batch.added:
                batch.added.append(bytes(self._trail.nbytes))
            if batch.added or batch.shown:
                batch.flush()
        self._waves.show() if self._fever or precompile else self._waves.hide()
        washed = wash.flash[3] or wash.winded or wash.vignette
        self._wash.show() if washed or precompile else self._wash.hide()
        width, height, offset = self._eye.film
        halves = 2 if width >= WIDTH and not offset else 1
        self._view.set_data(
            _VIEW.pack(
                *(self._clock, self._fever, wash.winded, wash.vignette, *wash.flash),
                *(wash.at_edges, halves, self._tell, 0),
                *(width / WIDTH, height / HEIGHT / 2, offset / HALF, 0),
            )
        )

    def _batch(self, quad_count: int, vertex: str, fragment: str | None = None) -> _Batch:
        shader = load_shader("world", vertex, fragment)
        self._batches.append(_Batch(self._root, quads(quad_count), shader, len(self._batches)))
        return self._batches[-1]


def _grid(cells: int) -> Geom:
    steps = np.linspace(-1, 1, cells + 1)
    corners = np.arange((cells + 1) * cells).reshape(cells, -1)[:, :-1, None]
    triangles = corners + np.array([0, 1, cells + 2, 0, cells + 2, cells + 1])
    return make_geom({"vertex": 3}, [(x, y, 0) for y in steps for x in steps], triangles)
