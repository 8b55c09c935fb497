"""The adults' page: whether internet play is on, and its servers."""

from collections.abc import Sequence

from ui.pages.common import ROW, SOFT, draw_heading
from ui.phrases import Phrase
from ui.phrases import meeting as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.icons import Icon
from ui.toolkit.menu import labelled
from ui.toolkit.paint import OUTLINED
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT

TOP, PITCH = 260, 130

reset_button = labelled(Rect.around(HALF + 350, 780, 520, 80), icons.again, words.USUAL_SERVERS)


def value_rect(row: int) -> Rect:
    return Rect.around(HALF + 350, TOP + row * PITCH, 900, 80)


def draw_internet(pen: Pen, rows: Sequence[tuple[Icon, Phrase]]) -> None:
    draw_heading(pen, words.GROWN_UPS)
    for row, (icon, name) in enumerate(rows):
        y = TOP + row * PITCH
        pen.box(Rect.around(HALF - 300, y, 1000, 70), ROW, 16, SLANT)
        pen.icon(icon, HALF - 740, y, 46, OUTLINED)
        pen.text(name, HALF - 692, y, 42, OUTLINED, LEFT, room=500)
    pen.text(words.SERVERS_NOTE, HALF, 930, 40, SOFT, room=1760)
