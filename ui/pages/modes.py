"""The page of modes: tall cards, each of which shows who fights whom."""

from collections.abc import Callable

from attrs import frozen

from ui.hud.bars import Portraits
from ui.phrases import Phrase
from ui.phrases import boss as phrases
from ui.toolkit import icons
from ui.toolkit.canvas import HALF, Rect
from ui.toolkit.menu import Button, Callback
from ui.toolkit.paint import OUTLINED, WHITE, Colour, Paint, metal
from ui.toolkit.pen import Pen
from ui.toolkit.stickers import SLANT, badge, portrait

PITCH, FULL_SIZE_COLUMNS, ABOUT_SIZE = 456, 4, 30
CARD = Rect.around(0, 0, 380, 690)
CLASH = Paint("#FFF06B", "#FF9A14", dots=0.2, rim=4, ink=5)
PLATE = Paint("#1B1233B0")


@frozen
class ModeCard:
    name: Phrase
    about: Phrase
    colours: tuple[Colour, Colour]
    players: int
    picture: Callable[[Pen], None]


def versus_card(portraits: Portraits) -> ModeCard:
    def draw(pen: Pen) -> None:
        pen.icon(icons.burst, 0, 0, 300, CLASH)
        portrait(pen, portraits(1, "focused"), 1, -74, -84, 196)
        portrait(pen, portraits(2, "focused"), 2, 74, 90, 196)

    return ModeCard(phrases.VERSUS, phrases.ABOUT_VERSUS, ("#FF5C86", "#C21F52"), 2, draw)


def mode_button(column: int, columns: int, card: ModeCard, action: Callback) -> Button:
    """Make the button that shows a mode's card, at place `column` in a row of `columns`."""
    scale = min(1, FULL_SIZE_COLUMNS / columns)

    def draw(pen: Pen, _: Rect) -> None:
        with pen.at(0, 0, scale):
            _draw_card(pen, card, scale)

    x = HALF + scale * PITCH * (column - (columns - 1) / 2) + 10
    rect = Rect.around(x, 570, scale * CARD.width, scale * (CARD.height + _added_height(scale)))
    return Button(rect, draw, action, Paint(*card.colours, dots=0.08, rim=5, ink=5, drop=8))


def _added_height(scale: float) -> float:
    """Return how much taller a narrowed card is, since its sentence takes more lines."""
    return 460 * (1 - scale)


def _draw_card(pen: Pen, card: ModeCard, scale: float) -> None:
    """Draw a card that is shown at this `scale`. Its sentence keeps a size that can be read."""
    added, size = _added_height(scale), ABOUT_SIZE / scale
    with pen.at(2, -116 - added / 2):
        card.picture(pen)
    pen.text(card.name, 0, 146 - added / 2, 70, metal(80), room=CARD.width - 40, slant=SLANT)
    plate = Rect.around(-6, 258, CARD.width - 36, 116 + added)
    pen.box(plate, PLATE, 18)
    pen.paragraph(card.about, plate.grown(-12), size, 1.25 * size, Paint(WHITE, ink=OUTLINED.drop))
    for player in range(1, card.players + 1):
        badge(pen, player, 8 + 112 * (player - (card.players + 1) / 2), CARD.y - added / 2, 1.4)
