"""The page that shows while a video is being made."""

import math

from ui import icons
from ui.canvas import HALF, Rect
from ui.menu import Action, Button, caption
from ui.pages.common import draw_heading
from ui.paint import OUTLINED, metal
from ui.pen import Pen
from ui.playtest import phrases as words
from ui.playtest.prompt import HINT
from ui.playtest.quiz import draw_progress


def cancel_button(cancel: Action) -> Button:
    return Button(Rect.around(HALF, 800, 360, 84), caption(icons.back, words.CANCEL), cancel)


def draw_export(pen: Pen, share: float, name: str, age: int) -> None:
    draw_heading(pen, words.MAKING_VIDEO)
    with pen.at(HALF, 360, angle=8 * math.sin(age / 14)):
        pen.icon(icons.film, 0, 0, 190, metal(120))
    draw_progress(pen, Rect.around(HALF, 560, 1200, 56), share)
    pen.text(f"{share:.0%}", HALF, 560, 44, OUTLINED)
    pen.text(name, HALF, 650, 36, HINT)
