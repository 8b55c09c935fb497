"""What the pages share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from attrs import evolve

from rules.core.numbers import TICKS_PER_SECOND
from ui import phrases
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.menu import Button, ButtonFace, labelled
from ui.toolkit.paint import INK, LILAC_RIM, OUTLINED, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT

SHADE = Paint("#24135FB0", "#120A2CC8")
ROW = Paint("#45338FF2", "#2B1F66F2", rim=2.5, rim_colours=LILAC_RIM, ink=3, drop=4)
ARROW = Paint("#FFE95C", "#FFB21E", ink=3, drop=2)
CAPTION = Paint("#1B1233D0")
SOFT = Paint("#E4DDFF", ink=2.5)
SMALL_PRINT = Paint("#D9D0FF")

T = TypeVar("T")


def draw_heading(pen: Pen, words: Phrase | str, shade: bool = True) -> None:
    """Draw a page's title at the top, first darkening the whole picture if `shade` is true."""
    if shade:
        pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    pen.text(words, HALF, 86, 100, metal(100), room=1200, slant=SLANT)


back_button = labelled(Rect(76, 46, 200, 68), icons.back, phrases.BACK)


def dial(rect: Rect, value: ButtonFace | Phrase | str, turn: Callable[[int], object]) -> Button:
    """Make a button that shows `value` between two arrows, and calls `turn` with -1 or 1."""

    def face(pen: Pen, rect: Rect) -> None:
        for side in (-1, 1):
            pen.icon(icons.chevron, side * (rect.width / 2 - 36), 0, 38, ARROW, side < 0)
        if isinstance(value, Phrase | str):
            pen.text(value, 0, 0, 42, OUTLINED, room=rect.width - 130)
        else:
            value(pen, rect)

    return Button(rect, face, lambda: turn(1), turn=turn)


def scale_dial(
    rect: Rect,
    value: ButtonFace | Phrase | str,
    scale: Sequence[T],
    chosen: T,
    choose: Callable[[T], object],
) -> Button:
    """Make a dial over values that have an order, whose arrows stop at the ends.

    Choosing it goes round from the last value to the first, for players who have no left and right.
    """
    index = scale.index(chosen)

    def turn(way: int) -> None:
        choose(scale[max(0, min(len(scale) - 1, index + way))])

    return evolve(dial(rect, value, turn), action=lambda: choose(scale[(index + 1) % len(scale)]))


KEY = Paint("#FFF3C4", ink=2)


def draw_shortcut_key(pen: Pen, key: str, x: float, y: float, size: float) -> None:
    """Draw a small square key cap with a shortcut's key on it, centred on (x, y)."""
    pen.box(Rect.around(x, y, size, size), KEY, size / 4)
    # A backquote alone is a speck, and its key shows both.
    pen.text("`~" if key == "`" else key.upper(), x, y, 0.9 * size, Paint(INK), room=0.9 * size)


def clock_time(tick: int) -> str:
    """Return a number of ticks as minutes and seconds to the hundredth, such as "1:05.50"."""
    minutes, ticks = divmod(max(0, tick), 60 * TICKS_PER_SECOND)
    return f"{minutes}:{ticks / TICKS_PER_SECOND:05.2f}"


def minutes(seconds: int) -> str:
    """Return a number of seconds as minutes and seconds, such as "1:05"."""
    return f"{seconds // 60}:{seconds % 60:02}"
