"""What every mode's HUD has: its edges, the divider, the timer and the pause button."""

import math

from rules.core.numbers import TICKS_PER_SECOND
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, Rect, half_left
from ui.toolkit.easing import progress
from ui.toolkit.paint import GOLD_RIM, INK, WHITE, Paint
from ui.toolkit.pen import Pen, widget

PAUSE_BUTTON = Rect(1822, 18, 78, 80)
DIVIDER = Rect(HALF - 3, -HEIGHT, 6, 3 * HEIGHT)
DIGIT_PITCH = 80
HURRY_SECONDS = 10
TIMER = Paint(WHITE, "#CFC6F5", ink=8, drop=6)
HURRIED_TIMER = Paint("#FFE95C", "#FF7A14", ink=8, drop=6)
PAUSE_PLATE = Paint("#5B49B8", "#33256F", rim=3, rim_colours=GOLD_RIM, ink=3, drop=3)


def view_left(half: int | None) -> float:
    """Return the x at which a view's HUD, half a canvas wide, begins.

    `half` is 1 for the left half, 2 for the right, and None for a view that fills the window.
    """
    return half_left(half) if half else HALF / 2


def view_edges(pen: Pen, half: int | None) -> Rect:
    """Return the part of the window that a view fills, measured from its `view_left`."""
    window = pen.window
    left, right = HALF if half == 2 else window.x, HALF if half == 1 else window.right
    return Rect(left - view_left(half), window.y, right - left, window.height)


def is_on_pause_button(x: float, y: float) -> bool:
    """Return whether a point is on the pause button, or on the way from it to a window's corner.

    The answer does not depend on the window's shape, so a crash's journal replays in any window.
    """
    return x >= PAUSE_BUTTON.x and y <= PAUSE_BUTTON.bottom


@widget
def draw_divider(pen: Pen) -> None:
    pen.box(DIVIDER, Paint(INK))


@widget
def draw_pause_button(pen: Pen) -> None:
    with pen.at(-pen.window.x, pen.window.y):
        pen.box(PAUSE_BUTTON.grown(-9), PAUSE_PLATE, radius=18)
        pen.icon(icons.pause, *PAUSE_BUTTON.centre, 32, Paint(WHITE))


def draw_timer(pen: Pen, ticks_left: int) -> None:
    """Draw the seconds left at the top of the screen. The last ten turn orange and pulse."""
    seconds = math.ceil(ticks_left / TICKS_PER_SECOND)
    hurried = seconds <= HURRY_SECONDS
    beat = 1 - progress(-ticks_left % TICKS_PER_SECOND, 0, 12) if hurried and seconds else 0
    _draw_digits(pen, f"{seconds:03}", hurried, beat)


@widget
def _draw_digits(pen: Pen, digits: str, hurried: bool, beat: float) -> None:
    with pen.at_top(), pen.at(HALF, 68, scale=3 / len(digits) + 0.08 * beat):
        for index, digit in enumerate(digits):
            x = (index - (len(digits) - 1) / 2) * DIGIT_PITCH
            pen.text(digit, x, 0, 124, HURRIED_TIMER if hurried else TIMER)
