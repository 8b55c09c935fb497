"""The three medals of a boss."""

from collections.abc import Collection

from rules.boss.medals import Medal
from ui.toolkit import icons
from ui.toolkit.paint import INK, Paint
from ui.toolkit.pen import Pen

MARKS = {Medal.WIN: icons.crown, Medal.BLOCK: icons.shield, Medal.SPEED: icons.clock}
EARNED = Paint("#FFF06B", "#FFAE1A", gloss=0.2, ink=3, drop=2)
UNEARNED = Paint("#5A4C99", ink=2)


def draw_medal(pen: Pen, medal: Medal, earned: bool, x: float, y: float, size: float) -> None:
    pen.icon(icons.medal, x, y, size, EARNED if earned else UNEARNED)
    pen.icon(MARKS[medal], x, y + 0.14 * size, 0.42 * size, Paint(INK if earned else "#A596F2"))


def draw_medals(pen: Pen, earned: Collection[Medal], x: float, y: float, size: float) -> None:
    """Draw all three medals in a row centred on (x, y), with those that are `earned` in gold."""
    for place, medal in enumerate(Medal, start=-1):
        draw_medal(pen, medal, medal in earned, x + 0.86 * size * place, y, size)
