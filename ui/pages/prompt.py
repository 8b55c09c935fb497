"""A card on which one line is typed."""

from ui.pages.common import SHADE
from ui.pages.pause import draw_notice
from ui.phrases import Phrase
from ui.phrases import playtest as words
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.toolkit.menu import PRIMARY, labelled
from ui.toolkit.paint import INK, LILAC_RIM, PANEL, Paint, metal
from ui.toolkit.pen import LEFT, Pen
from ui.toolkit.stickers import SLANT, Label

CARD = Rect.around(HALF, 500, 1480, 560)
FIELD = Rect.around(HALF, 470, 1320, 110)
PAPER = Paint("#FFFFFF", "#E6E0FF", rim=5, rim_colours=LILAC_RIM, ink=4, drop=6)
HINT = Paint("#CFC6F5", ink=2.5)
SIZE = 52


save_button = labelled(Rect.around(HALF + 230, 690, 360, 84), icons.tick, words.SAVE, PRIMARY)
cancel_button = labelled(Rect.around(HALF - 230, 690, 360, 84), icons.back, words.CANCEL)


def draw_prompt(
    pen: Pen, heading: Phrase, hint: Phrase | str, text: str, problem: str, age: int
) -> None:
    """Draw a card with the `text` typed so far, over the `problem` with it or else the `hint`."""
    pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    pen.box(CARD, PANEL, 36)
    pen.text(heading, HALF, 320, 76, metal(76), room=FIELD.width, slant=SLANT)
    pen.box(FIELD, PAPER, 24)
    left, y = FIELD.x + 36, FIELD.centre[1]
    # A long line shows its end, where the typing is.
    while pen.text_width(text, SIZE) > FIELD.width - 90:
        text = text[1:]
    pen.text(text, left, y, SIZE, Paint(INK), LEFT)
    if age % 60 < 36:
        pen.box(Rect.around(left + pen.text_width(text, SIZE) + 6, y, 6, 62), Paint("#F2700D"), 3)
    if problem:
        draw_notice(pen, Label(icons.exclamation, problem), HALF, 580)
    else:
        pen.text(hint, HALF, 580, 34, HINT, room=FIELD.width)
