"""The settings page: a row for each, with its dial on the right."""

from collections.abc import Sequence

from ui import phrases
from ui.pages.common import ROW, draw_heading
from ui.phrases import Phrase
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import ButtonFace
from ui.toolkit.paint import OUTLINED, Paint
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT

TOP, PITCH = 222, 106
LIT = Paint("#FFE95C", "#FFB21E", ink=2.5)
UNLIT = Paint("#2A1F54", ink=2.5)


def dial_rect(row: int) -> Rect:
    """Return the place of the dial on this row of the settings page."""
    return Rect.around(HALF + 350, TOP + row * PITCH, 480, 76)


def meter(level: int, most: int) -> ButtonFace:
    """Return a dial's face that shows `most` rising bars, of which the first `level` are lit."""

    def draw(pen: Pen, rect: Rect) -> None:
        pitch = (rect.width - 150) / most
        for step in range(most):
            height = 18 + 30 * step / most
            bar = Rect(pitch * (step - most / 2) + 6, 23 - height, pitch - 12, height)
            pen.box(bar, LIT if step < level else UNLIT, 4)

    return draw


def draw_settings(pen: Pen, rows: Sequence[tuple[Icon, Phrase | str]]) -> None:
    draw_heading(pen, phrases.SETTINGS)
    for row, (icon, name) in enumerate(rows):
        y = TOP + row * PITCH
        pen.box(Rect.around(HALF - 100, y, 1000, 68), ROW, 16, SLANT)
        pen.icon(icon, HALF - 540, y, 46, OUTLINED)
        pen.text(name, HALF - 492, y, 42, OUTLINED, LEFT, room=500)
