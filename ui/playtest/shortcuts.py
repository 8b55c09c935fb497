"""The bench's two doors on the pause page. They stay out of its menu, which children steer."""

from ui.canvas import Rect
from ui.icons import Icon
from ui.paint import INK, Paint
from ui.pen import Pen
from ui.phrases import Phrase
from ui.stickers import SLANT, TAG, captioned_icon

NOTE_DOOR = Rect(60, 40, 250, 56)
TUNING_DOOR = Rect(1610, 40, 250, 56)
KEY = Paint("#FFF3C4", ink=2)


def draw_door(pen: Pen, rect: Rect, icon: Icon, words: Phrase, key: str) -> None:
    pen.box(rect, TAG, 12, SLANT)
    captioned_icon(pen, icon, words, Rect(rect.x + 12, rect.y, rect.width - 72, rect.height), 30)
    draw_key(pen, key, rect.x + rect.width - 38, rect.centre[1], 34)


def draw_key(pen: Pen, key: str, x: float, y: float, size: float) -> None:
    pen.box(Rect.around(x, y, size, size), KEY, size / 4)
    # A backquote alone is a speck, and its key shows both.
    pen.text("`~" if key == "`" else key.upper(), x, y, 0.9 * size, Paint(INK), room=0.9 * size)
