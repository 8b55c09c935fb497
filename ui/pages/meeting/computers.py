"""Two computers, and what lies between them."""

import math

from ui.pages.meeting.pictures import laptop
from ui.toolkit import icons
from ui.toolkit.icons import Icon
from ui.toolkit.paint import WHITE, Paint, team
from ui.toolkit.pen import Pen, widget

WHITE_ICON = Paint(WHITE, ink=5, drop=4)
DOT = Paint("#FFE95C", "#FFB21E", ink=3)
UNKNOWN = Paint("#6A6680", "#4A465E", rim=4, ink=4, drop=4)
BROKEN = Paint("#FF6B5C", "#D81E2E", rim=4, ink=4, drop=4)
DOTS = 5


@widget
def draw_computer(
    pen: Pen, side: int | None, x: float, y: float, size: float, shows: Icon = icons.glove
) -> None:
    """Draw a laptop in a side's colour, or in grey for one that has not been found."""
    with pen.at(x, y, size / 200):
        pen.icon(laptop, 0, 0, 200, team(side, 4) if side else UNKNOWN)
        pen.icon(shows, 0, -16, 80, Paint(WHITE, ink=3))


def draw_pair(
    pen: Pen, is_host: bool, age: int, is_found: bool = False, between: Icon | None = None
) -> None:
    """Draw this computer left of the origin and the other right of it, with dots that bob."""
    own, other = (1, 2) if is_host else (2, 1)
    draw_computer(pen, own, -340, 0, 240)
    if is_found:
        draw_computer(pen, other, 340, 0, 240)
    else:
        draw_computer(pen, None, 340, 0, 240, icons.question)
    for n in range(DOTS):
        if not (between and abs(n - DOTS // 2) < 2):
            lift = max(0, math.sin(age / 12 - 0.7 * n))
            pen.icon(icons.diamond, 74 * (n - DOTS // 2), -22 * lift, 36, DOT)
    if between:
        pen.icon(between, 0, 0, 150, BROKEN if between is icons.cross else WHITE_ICON)
