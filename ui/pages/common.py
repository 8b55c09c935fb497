"""What the pages share."""

from collections.abc import Callable

from ui import icons, phrases
from ui.canvas import HALF, HEIGHT, WIDTH, Rect
from ui.menu import Action, Button, Face, caption
from ui.paint import CLEAR, LILAC_RIM, OUTLINED, Paint, metal
from ui.pen import Pen
from ui.phrases import Phrase
from ui.stickers import SLANT

SHADE = Paint("#24135FB0", "#120A2CC8")
DUSK, DUSK_HEIGHT = "#120A2CE0", 340
ROW = Paint("#45338FF2", "#2B1F66F2", rim=2.5, rim_colours=LILAC_RIM, ink=3, drop=4)
ARROW = Paint("#FFE95C", "#FFB21E", ink=3, drop=2)


def draw_heading(pen: Pen, words: Phrase | str, shade: bool = True) -> None:
    if shade:
        pen.tint(Rect(0, 0, WIDTH, HEIGHT), SHADE)
    pen.text(words, HALF, 86, 100, metal(100), room=1200, slant=SLANT)


def draw_dusk(pen: Pen) -> None:
    """Darkens the top and the bottom of the stage, and leaves the fighters lit."""
    pen.tint(Rect(0, 0, WIDTH, DUSK_HEIGHT), Paint(DUSK, CLEAR))
    pen.tint(Rect(0, HEIGHT - DUSK_HEIGHT, WIDTH, DUSK_HEIGHT), Paint(CLEAR, DUSK))


def back_button(action: Action) -> Button:
    return Button(Rect(76, 46, 200, 68), caption(icons.back, phrases.BACK), action)


def dial(rect: Rect, value: Face | Phrase | str, turn: Callable[[int], object]) -> Button:
    def face(pen: Pen, rect: Rect) -> None:
        for side in (-1, 1):
            pen.icon(icons.chevron, side * (rect.width / 2 - 36), 0, 38, ARROW, side < 0)
        if isinstance(value, Phrase | str):
            pen.text(value, 0, 0, 42, OUTLINED, room=rect.width - 130)
        else:
            value(pen, rect)

    return Button(rect, face, lambda: turn(1), turn=turn)
