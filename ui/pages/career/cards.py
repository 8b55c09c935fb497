"""The ways into the career: its card on the page of modes, and its button on the title."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from panda3d.core import Texture

from ui.pages.career.belts import draw_belt
from ui.pages.modes import CLASH, ModeCard
from ui.phrases import Phrase
from ui.phrases import career as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import Rect
from ui.toolkit.menu import Button, Callback
from ui.toolkit.paint import OUTLINED, Paint
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import captioned_icon, portrait

COLOURS = "#B06BFF", "#6A2BD0"
TITLE_CARD = Rect(76, 244, 220, 230)


class Opponent(NamedTuple):
    face: Texture
    name: Phrase


def career_card(faces: Sequence[Texture]) -> ModeCard:
    """Make the card for the page of modes, which shows three rivals' faces under a belt."""

    def draw(pen: Pen) -> None:
        pen.icon(icons.burst, 0, 0, 300, CLASH)
        for face, (x, y) in zip(faces, ((-96, 110), (96, 110), (0, 20)), strict=True):
            portrait(pen, face, 2, x, y, 150)
        draw_belt(pen, "gold", 0, -116, 340)

    return ModeCard(phrases.CAREER, phrases.ABOUT_CAREER, COLOURS, 1, draw)


def title_button(next_opponent: Callable[[], Opponent | None], action: Callback) -> Button:
    """Make the title's button, which offers to go on if there is a `next_opponent`."""

    def draw(pen: Pen, rect: Rect) -> None:
        words = Rect.around(-6, 80, rect.width - 30, 0)
        if opponent := next_opponent():
            pen.picture(opponent.face, Rect.around(4, -40, 160, 160))
            pen.text(opponent.name, 0, 34, 30, OUTLINED, room=words.width)
            captioned_icon(pen, icons.play, phrases.GO_ON, words, 42)
        else:
            draw_belt(pen, "gold", 2, -26, 230)
            pen.text(phrases.CAREER, *words.centre, 46, OUTLINED, room=words.width)

    return Button(TITLE_CARD, draw, action, Paint(*COLOURS, dots=0.12, rim=4, ink=4, drop=7))
