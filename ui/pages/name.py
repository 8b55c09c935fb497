"""The page on which a name is typed, or picked out letter by letter."""

import string
from collections.abc import Callable
from functools import partial

from ui import phrases
from ui.pages.common import draw_heading
from ui.phrases import Phrase
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import PRIMARY, Button, ButtonFace, Callback, caption
from ui.toolkit.paint import GOLD_RIM, INK, OUTLINED, Paint
from ui.toolkit.pen import Pen

LETTERS = string.ascii_uppercase + string.digits
COLUMNS = 12
FIELD = Rect.around(HALF, 270, 1000, 130)
SIZE = 80


def name_buttons(write: Callable[[str], object], rub_out: Callback, done: Callback) -> list[Button]:
    """Make the on-screen keyboard: Done, Delete, and keys that pass their character to `write`."""

    def last_row(x: float) -> Rect:
        return Rect.around(HALF + x, 880, 380, 90)

    def key(index: int, letter: str) -> Button:
        row, column = divmod(index, COLUMNS)
        rect = Rect.around(HALF + 130 * (column - 5.5), 470 + 128 * row, 96, 90)
        return Button(rect, _key_face(letter, 60), partial(write, letter))

    return [
        Button(last_row(0), caption(icons.tick, phrases.DONE), done, PRIMARY),
        Button(last_row(460), caption(icons.rub_out, phrases.RUB_OUT), rub_out),
        *(key(index, letter) for index, letter in enumerate(LETTERS)),
        Button(last_row(-460), _key_face(phrases.SPACE, 46), partial(write, " ")),
    ]


def draw_name(pen: Pen, name: str, age: int) -> None:
    """Draw the page's heading, and the name typed so far with a blinking cursor."""
    draw_heading(pen, phrases.YOUR_NAME)
    pen.box(FIELD, Paint("#FFFFFF", "#E6E0FF", rim=8, rim_colours=GOLD_RIM, ink=5, drop=8), 28)
    x, y = FIELD.centre
    room = FIELD.width - 80
    pen.text(name, x, y, SIZE, Paint(INK), room=room)
    if age % 60 < 36:
        end = x + min(room, pen.text_width(name, SIZE)) / 2
        pen.box(Rect.around(end + 8, y, 7, SIZE), Paint(INK), 3)


def _key_face(words: Phrase | str, size: float) -> ButtonFace:
    return lambda pen, _: pen.text(words, 0, 0, size, OUTLINED)
