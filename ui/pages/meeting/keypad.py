"""The pages on which digits are picked: a friend's code, and the sum for an adult."""

from collections.abc import Callable
from functools import partial

from ui import phrases
from ui.pages.common import draw_heading
from ui.pages.meeting import pictures
from ui.pages.meeting.computers import WHITE_ICON
from ui.pages.tiles import tile_face
from ui.phrases import meeting as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import ORDINARY, PRIMARY, Button, Callback
from ui.toolkit.paint import OUTLINED, PANEL, metal
from ui.toolkit.pen import Pen

DIGITS = "1234567890"
LEFT, TOP, PITCH = 350, 620, 240
SIZE = 176, 190


def keypad(
    write: Callable[[str], object], rub_out: Callback, done: Callback | None, pictured: bool
) -> list[Button]:
    """Make Done, Delete, and two rows of keys that pass their digit to `write`."""

    def key(index: int, digit: str) -> Button:
        def face(pen: Pen, _: Rect) -> None:
            if pictured:
                pictures.draw_digit(pen, digit)
            else:
                pen.text(digit, 0, 0, 110, OUTLINED)

        row, column = divmod(index, 5)
        rect = Rect.around(LEFT + PITCH * column, TOP + PITCH * row, *SIZE)
        return Button(rect, face, partial(write, digit), pictures.TILE if pictured else ORDINARY)

    def beside(row: int) -> Rect:
        return Rect.around(LEFT + PITCH * 5 + 50, TOP + PITCH * row, 260, SIZE[1])

    return [
        Button(beside(1), tile_face(icons.tick, phrases.DONE), done, PRIMARY),
        *(key(index, digit) for index, digit in enumerate(DIGITS)),
        Button(beside(0), tile_face(icons.rub_out, phrases.RUB_OUT), rub_out),
    ]


def draw_entered_code(pen: Pen, code: str, shortest: int) -> None:
    draw_heading(pen, words.ENTER_CODE)
    pen.icon(pictures.telephone, 170, 320, 170, WHITE_ICON)
    if pictures.has_pictures(digits := code.replace("-", "", 1)):
        with pen.at(HALF, 320, min(1.15, 1400 / pictures.PITCH / max(1, len(digits)))):
            pictures.draw_tiles(pen, digits, least=shortest)
    else:
        pen.text(code, HALF, 320, 130, metal(130), room=1400)


def draw_sum(pen: Pen, factors: tuple[int, int], answer: str) -> None:
    draw_heading(pen, words.ASK_A_GROWN_UP)
    pen.box(Rect.around(HALF, 324, 1760, 310), PANEL, 36)
    pen.icon(icons.person, 200, 316, 220, WHITE_ICON)
    pen.icon(icons.person, 310, 372, 110, WHITE_ICON)
    pen.paragraph(words.WHAT_IT_MEANS, Rect.around(HALF + 150, 266, 1380, 0), 38, 48, OUTLINED)
    question = "{} \N{MULTIPLICATION SIGN} {} = ".format(*factors)
    pen.text(question + (answer or "?"), HALF + 150, 412, 90, metal(90))
