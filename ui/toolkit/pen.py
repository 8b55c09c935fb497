"""Draws the canvas. Callers describe the whole picture each frame, and widgets are kept.

`Pen.text` draws every word and digit, which is what makes masking them complete.
"""

import cmath
import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self

from panda3d.core import NodePath, Texture

from ui.phrases import Language, Phrase
from ui.toolkit import sprites
from ui.toolkit.atlas import Atlas, Cell
from ui.toolkit.canvas import CANVAS, Rect
from ui.toolkit.fields import TEXELS_PER_UNIT
from ui.toolkit.icons import Icon
from ui.toolkit.lettering import line_field, line_width, wrap
from ui.toolkit.paint import Paint
from ui.toolkit.shapes import FINENESS, icon_field
from ui.toolkit.sprites import BOX, SOLID, STICKER, TINT, Material, Run, SpriteLayer

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
CAPITAL_HEIGHT = 0.72
SORT = 100
LARGE_BOX = 10_000
"""The area from which a box's cheaper shader is worth a draw call of its own."""

P = ParamSpec("P")


def widget(draw: Callable[Concatenate["Pen", P], None]) -> Callable[Concatenate["Pen", P], None]:
    """Decorate a drawing that depends only on its arguments, so that it reruns only on a change."""

    @wraps(draw)
    def kept(pen: "Pen", /, *args: P.args, **named: P.kwargs) -> None:
        pen.keep(draw, args, named)

    return kept


class Pen:
    """Draws boxes, icons, pictures and text on the canvas, in canvas pixels from its origin."""

    def __init__(self, canvas: NodePath, language: Language, mask_text: bool = False) -> None:
        self.language = language
        self.names: tuple[str, ...] = ()
        """The players' names, which take the place of "1P" and "2P" in every phrase."""
        self.window = CANVAS
        """The window's edges. In any shape but 16:9, two of them lie beyond the canvas's."""
        self._mask_text = mask_text
        self._root = canvas.attach_new_node("pen", SORT)
        self._atlas = Atlas()
        self._layer = SpriteLayer(self._root, self._atlas.texture)
        self._runs: list[Run] = []
        self._widgets: dict[Hashable, list[Run]] = {}
        self._last_widgets: dict[Hashable, list[Run]] = {}
        self._frames: list[tuple[complex, complex, float]] = [(0, 1, 1)]
        """The pen's origin, its turn and scale as a complex number, and its alpha."""

    @contextmanager
    def page(self, view_size: tuple[float, float] = CANVAS[2:]) -> Iterator[None]:
        """Replace all that is on the canvas with what the block draws. Later marks lie on top.

        `view_size` is the window's size in canvas pixels.
        """
        self.window = Rect.around(*CANVAS.centre, *view_size)
        self._last_widgets = {} if self._atlas.tidy() else self._widgets
        self._runs, self._widgets = [], {}
        yield
        self._layer.show(self._runs)

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0, alpha: float = 1) -> Self:
        """Move the origin to (x, y), scale, turn and fade the pen, for the length of a `with`.

        `angle` is in degrees, clockwise.
        """
        origin, turn, outer_alpha = self._frames[-1]
        inner_turn = turn * cmath.rect(scale, math.radians(angle))
        self._frames.append((origin + turn * complex(x, y), inner_turn, outer_alpha * alpha))
        return self

    def at_top(self) -> Self:
        """Move the canvas's top edge to the window's, for the length of a `with`."""
        return self.at(0, self.window.y)

    def at_foot(self) -> Self:
        """Move the canvas's bottom edge to the window's, for the length of a `with`."""
        return self.at(0, self.window.bottom - CANVAS.bottom)

    def __enter__(self) -> None: ...

    def __exit__(self, *_: object) -> None:
        self._frames.pop()

    def keep(self, draw: Callable[..., None], args: tuple[Any, ...], named: dict[str, Any]) -> None:
        """Draw a `widget`, or repeat it from the last page."""
        key = (
            draw,
            args,
            *named.items(),
            self._frames[-1],
            self.language,
            self._mask_text,
            self.names,
            self.window,
        )
        if (runs := self._last_widgets.get(key)) is None:
            outer, self._runs = self._runs, []
            if self._frames[-1][2] > 0:
                draw(self, *args, **named)
            runs, self._runs = list(sprites.merged(self._runs)), outer
        self._widgets[key] = runs
        self._runs += runs

    @contextmanager
    def masked(self) -> Iterator[None]:
        """Leave out all text that is drawn in the block."""
        before, self._mask_text = self._mask_text, True
        try:
            yield
        finally:
            self._mask_text = before

    @contextmanager
    def naming(self, *names: Phrase | str) -> Iterator[None]:
        """Use these names for the players, 1P's first, in all text that is drawn in the block."""
        before, self.names = self.names, tuple(map(self._spell, names))
        try:
            yield
        finally:
            self.names = before

    def box(
        self, rect: Rect, paint: Paint, radius: float = 0, slant: float = 0, share: float = 1
    ) -> None:
        """Draw a filled box with rounded corners, or only the `share` of it from its left end."""
        if share > 0 and rect.height > 0 and rect.width > 0:
            shape = sprites.box(rect.width, rect.height, paint, radius, share, SOLID)
            self._put(self._material_of(rect), shape, *rect.centre, slant)

    def frame(
        self, rect: Rect, line: float, paint: Paint, radius: float = 0, slant: float = 0
    ) -> None:
        """Draw the outline of a box, `line` pixels thick, just inside `rect`."""
        shape = sprites.box(rect.width, rect.height, paint, radius, 1, line)
        self._put(self._material_of(rect), shape, *rect.centre, slant)

    def tint(self, rect: Rect, paint: Paint) -> None:
        """Fill `rect` with only the paint's fill, hard-edged: for areas too large for `box`."""
        self._put(TINT, sprites.plain(rect.width, rect.height, paint), *rect.centre)

    def icon(
        self, icon: Icon, x: float, y: float, size: float, paint: Paint, mirrored: bool = False
    ) -> None:
        """Draw an icon `size` pixels across, centred on (x, y)."""
        if size > 0:
            shape = sprites.stencil(self._icon_cell(icon), size, size, paint)
            self._put(STICKER, shape, x, y, mirrored=mirrored)

    def picture(self, texture: Texture, rect: Rect) -> None:
        """Draw a texture, stretched to fill `rect`."""
        self._put(texture, sprites.plain(rect.width, rect.height), *rect.centre)

    def text(
        self,
        words: Phrase | str,
        x: float,
        y: float,
        size: float,
        paint: Paint,
        align: float = CENTRE,
        room: float = math.inf,
        slant: float = 0,
    ) -> None:
        """Draw one line of text with its middle at height `y`, shrunk if wider than `room`.

        `align` says whether `x` is its left end, its centre or its right end.
        """
        if self._mask_text:
            return
        line = self._spell(words)
        width = line_width(line) * size
        shrink = min(1, room / width) if width else 1
        shape = sprites.stencil(self._line_cell(line), size, size * CAPITAL_HEIGHT, paint)
        self._put(STICKER, shape, x + (CENTRE - align) * width * shrink, y, slant, scale=shrink)

    def paragraph(
        self,
        words: Phrase | str,
        rect: Rect,
        size: float,
        pitch: float,
        paint: Paint,
        align: float = CENTRE,
    ) -> None:
        """Draw words in lines `pitch` apart, as wide as `rect` at most and around its middle."""
        lines, (_, y) = self.lines(words, size, rect.width), rect.centre
        for index, line in enumerate(lines):
            down = pitch * (index - (len(lines) - 1) / 2)
            self.text(line, rect.x + align * rect.width, y + down, size, paint, align)

    def text_width(self, words: Phrase | str, size: float) -> float:
        return line_width(self._spell(words)) * size

    def lines(self, words: Phrase | str, size: float, room: float) -> tuple[str, ...]:
        """Return the words in the pen's language, broken into lines that fit `room` pixels."""
        return wrap(self._spell(words), room / size)

    def prepare(self, marks: Iterable[Phrase | str | Icon]) -> None:
        """Load these words and icons ahead of time, since a first drawing takes milliseconds."""
        for mark in marks:
            if not isinstance(mark, Phrase | str):
                self._icon_cell(mark)
            elif not self._mask_text:
                self._line_cell(self._spell(mark))

    def close(self) -> None:
        self._root.remove_node()

    def _material_of(self, box: Rect) -> Material:
        follows_box = self._runs and self._runs[-1][0] is BOX
        return BOX if follows_box or box.width * box.height > LARGE_BOX else STICKER

    def _spell(self, words: Phrase | str) -> str:
        return words if isinstance(words, str) else words.spelled(self.language, self.names)

    def _line_cell(self, line: str) -> Cell:
        return self._atlas.cell(line, line_field, TEXELS_PER_UNIT)

    def _icon_cell(self, icon: Icon) -> Cell:
        return self._atlas.cell(icon, icon_field, FINENESS * TEXELS_PER_UNIT)

    def _put(
        self,
        material: Material,
        shape: bytes,
        x: float,
        y: float,
        slant: float = 0,
        mirrored: bool = False,
        scale: float = 1,
    ) -> None:
        origin, turn, alpha = self._frames[-1]
        if alpha > 0 and abs(turn * scale) >= 1e-3:
            centre, bleeds = origin + turn * complex(x, y), material is TINT and turn == 1
            place = sprites.placement(centre, turn * scale, alpha, mirrored, slant, bleeds)
            self._runs.append((material, place + shape))
